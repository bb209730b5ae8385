#include "run/context.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <exception>
#include <string>
#include <thread>
#include <utility>

#include "run/messages.hpp"
#include "run/thread_pool.hpp"

namespace medoidlab {
namespace {

using Clock = std::chrono::steady_clock;
constexpr auto kPollInterval = std::chrono::milliseconds(4);

thread_local bool inside_parallel_for = false;

}  // namespace

struct Context::Run {
  ContextOptions options;
  std::thread::id owner = std::this_thread::get_id();
  std::atomic<bool> cancelled = false;
  Clock::time_point next_poll = {};
  std::string stage = "Preparing";
  double fraction = 0;

  bool on_owner() const { return std::this_thread::get_id() == owner; }

  void poll() {
    if (!options.poll || !on_owner() || cancelled) return;
    const auto now = Clock::now();
    if (now < next_poll) return;
    next_poll = now + kPollInterval;
    if (!options.poll(stage, fraction)) cancelled = true;
  }
};

Context::Context(ContextOptions options) : run_(std::make_shared<Run>()), seed_(options.seed), trace_(options.trace) {
  run_->options = std::move(options);
}

Random Context::random(std::uint64_t stream) const { return Random(mix_bits(seed_) + stream); }

Context Context::reseeded(std::uint64_t seed) const {
  Context child = *this;
  child.seed_ = seed;
  return child;
}

int Context::threads() const { return run_->options.threads; }

void Context::parallel_for(Row count, Row grain, const RangeTask& task, std::string_view stage) const {
  grain = std::clamp(grain, 1, std::max(count, 1));
  const Row pieces = (count + grain - 1) / grain;
  const auto run_piece = [&](Row piece) {
    if (!stage.empty()) {
      progress(stage, static_cast<double>(piece) / pieces);
    } else if (pieces > 1) {
      checkpoint();
    }
    task(piece * grain, std::min(count, (piece + 1) * grain));
  };
  if (pieces <= 1 || threads() <= 1 || inside_parallel_for) {
    for (Row piece = 0; piece < pieces; ++piece) run_piece(piece);
    return;
  }

  std::atomic<Row> next = 0;
  std::atomic<bool> failed = false;
  std::exception_ptr failure;
  const auto take_pieces = [&] {
    inside_parallel_for = true;
    try {
      for (Row piece = next++; piece < pieces && !failed; piece = next++) run_piece(piece);
    } catch (...) {
      if (!failed.exchange(true)) failure = std::current_exception();
    }
    inside_parallel_for = false;
  };
  ThreadPool::shared().run(std::min(threads(), pieces) - 1, take_pieces, [this] { run_->poll(); });
  if (failure) std::rethrow_exception(failure);
}

double Context::parallel_sum(Row count, Row grain, const std::function<double(Row, Row)>& task) const {
  grain = std::clamp(grain, 1, std::max(count, 1));
  std::vector<double> sums((count + grain - 1) / grain);
  parallel_for(count, grain, [&](Row begin, Row end) { sums[begin / grain] = task(begin, end); });
  return std::accumulate(sums.begin(), sums.end(), 0.0);
}

void Context::checkpoint() const {
  run_->poll();
  if (run_->cancelled) throw Cancelled();
}

void Context::progress(std::string_view stage, double fraction) const {
  if (reports_progress_ && run_->on_owner()) {
    if (run_->stage != stage) run_->stage = stage;
    run_->fraction = std::clamp(fraction, 0.0, 1.0);
  }
  checkpoint();
}

void Context::emit(Step step) const {
  if (!tracing()) return;
  if (source_rows_) {
    step.medoids = gather(*source_rows_, step.medoids);
    step.rows = gather(*source_rows_, step.rows);
    if (step.leaving != kNoRow) step.leaving = (*source_rows_)[step.leaving];
    if (step.entering != kNoRow) step.entering = (*source_rows_)[step.entering];
  }
  trace_->add(std::move(step));
}

Context Context::within(RowSpan rows) const {
  Context child = *this;
  if (tracing()) {
    child.source_rows_ =
        std::make_shared<Rows>(source_rows_ ? gather(*source_rows_, rows) : Rows(rows.begin(), rows.end()));
  }
  return child;
}

Context Context::silent() const {
  Context child = *this;
  child.trace_ = nullptr;
  child.reports_progress_ = false;
  return child;
}

}  // namespace medoidlab
