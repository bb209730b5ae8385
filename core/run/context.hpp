#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string_view>

#include "run/random.hpp"
#include "run/step.hpp"

namespace medoidlab {

struct ContextOptions {
  std::uint64_t seed = 1;
  int threads = 1;
  /// Called every few milliseconds on the thread that made the context. Returning false cancels the run.
  std::function<bool(std::string_view stage, double fraction)> poll = {};
  Trace* trace = nullptr;
};

/// The one door to randomness, threads, progress, cancellation and the trace. Copies are cheap and share one run.
class Context {
 public:
  using RangeTask = std::function<void(Row begin, Row end)>;

  explicit Context(ContextOptions options = {});

  /// The same seed and stream give the same draws. Give each restart its own stream.
  Random random(std::uint64_t stream = 0) const;
  Context reseeded(std::uint64_t seed) const;

  /// Runs `task` on [0, count) in pieces of `grain`. The pieces do not depend on the number of threads. A nested call
  /// stays on its thread. Checks for cancellation between pieces, and reports progress if `stage` is given.
  void parallel_for(Row count, Row grain, const RangeTask& task, std::string_view stage = {}) const;
  /// Adds the pieces' results in order, so the sum does not depend on the number of threads.
  double parallel_sum(Row count, Row grain, const std::function<double(Row begin, Row end)>& task) const;
  int threads() const;

  /// Throws `Cancelled` if the run should end. Call one of these at least every few milliseconds, from any thread.
  void checkpoint() const;
  void progress(std::string_view stage, double fraction) const;

  /// Ask before building a step that costs anything. Steps must not be sent from inside `parallel_for`.
  bool tracing() const { return trace_ != nullptr; }
  void emit(Step step) const;
  /// For work on a subset: steps' rows are positions in `rows`, and are translated on their way out.
  Context within(RowSpan rows) const;
  /// Sends no steps and reports no progress of its own, but can be cancelled.
  Context silent() const;

 private:
  struct Run;

  std::shared_ptr<Run> run_;
  std::shared_ptr<const Rows> source_rows_;
  std::uint64_t seed_;
  Trace* trace_;
  bool reports_progress_ = true;
};

}  // namespace medoidlab
