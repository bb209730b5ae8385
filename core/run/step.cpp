#include "run/step.hpp"

#include <utility>

namespace medoidlab {

void Trace::add(Step step) {
  const auto rows = static_cast<int>(step.rows.size());
  if (rows > kMostRowsPerStep) {
    if (step.kind != StepKind::sample) step.values.resize(step.values.size() / rows * kMostRowsPerStep);
    step.rows.resize(kMostRowsPerStep);
    step.values.shrink_to_fit();
    step.rows.shrink_to_fit();
    step.omitted_rows += rows - kMostRowsPerStep;
  }
  const bool rejected_swap = step.kind == StepKind::swap && !step.accepted;
  const bool full = std::ssize(steps_) >= kMostSteps || numbers_ >= kMostNumbers ||
                    (rejected_swap && rejected_swaps_ >= kMostRejectedSwaps);
  if (full && step.kind != StepKind::finish) {
    ++omitted_;
    return;
  }
  rejected_swaps_ += rejected_swap ? 1 : 0;
  numbers_ += static_cast<int>(step.medoids.size() + step.centres.size() + step.rows.size() + step.values.size());
  steps_.push_back(std::move(step));
}

}  // namespace medoidlab
