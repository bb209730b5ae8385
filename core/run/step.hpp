#pragma once

#include <string>
#include <vector>

#include "run/row.hpp"

namespace medoidlab {

/// wasm/src/cluster/step.ts says which fields each kind fills.
enum class StepKind { stage, sample, blocks, rank, build, start, assign, update, swap, move, merge, keep, finish };

/// One event of a run, sent by the real loop.
struct Step {
  StepKind kind = StepKind::stage;
  std::string text = {};
  Rows medoids = {};
  std::vector<double> centres = {};
  double cost = kMissing;
  int cluster = -1;
  Row leaving = kNoRow;
  Row entering = kNoRow;
  bool accepted = false;
  Rows rows = {};
  /// The same number of values for each of `rows`.
  std::vector<double> values = {};
  int omitted_rows = 0;
};

/// Keeps a bounded record of a run, and counts what it leaves out.
class Trace {
 public:
  static constexpr int kMostSteps = 3000;
  static constexpr int kMostRejectedSwaps = 1500;
  static constexpr int kMostRowsPerStep = 200;
  static constexpr int kMostNumbers = 2'000'000;

  void add(Step step);

  const std::vector<Step>& steps() const { return steps_; }
  int omitted() const { return omitted_; }

 private:
  std::vector<Step> steps_;
  int rejected_swaps_ = 0;
  int numbers_ = 0;
  int omitted_ = 0;
};

}  // namespace medoidlab
