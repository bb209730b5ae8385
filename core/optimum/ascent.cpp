#include "optimum/ascent.hpp"

#include <algorithm>

namespace medoidlab {
namespace {

/// The latest step's part in the running means.
constexpr double kRecency = 0.07;
constexpr double kLongestStride = 2;
constexpr double kLengthen = 1.2;
constexpr double kShorten = 0.66;
constexpr int kFailuresToShorten = 3;
/// Lets an offer of 0 move too.
constexpr double kLeastPace = 0.3;

}  // namespace

Ascent::Ascent(Branch& branch, const Census& census, Row rows, double stride)
    : branch_(&branch),
      census_(&census),
      offers_(branch.offers),
      direction_(offers_.size()),
      shares_(rows),
      stride_(stride) {}

void Ascent::record(const Relaxation& relaxation) {
  const double recency = std::max(kRecency, 1.0 / ++steps_);
  for (const Row row : branch_->open) shares_[row] *= 1 - recency;
  for (const Row row : relaxation.chosen()) shares_[row] += recency;

  for (std::size_t i = 0; i < direction_.size(); ++i) {
    direction_[i] += recency * (relaxation.shortfalls()[i] - direction_[i]);
  }

  if (relaxation.bound() <= highest_) {
    if (++failures_ % kFailuresToShorten == 0) stride_ *= kShorten;
    return;
  }
  failures_ = 0;
  stride_ = std::min(kLongestStride, stride_ * kLengthen);
  highest_ = relaxation.bound();
  branch_->offers = offers_;
  branch_->bound = std::max(branch_->bound, highest_);
}

bool Ascent::advance(double target) {
  const std::vector<double>& from = branch_->offers;
  const std::vector<double>& ceilings = branch_->ceilings;
  // Offers move in proportion to their size, or an outlier's would crawl while those in a dense cluster overshoot.
  const auto rows = static_cast<double>(shares_.size());
  const auto move = [&](std::size_t i) { return direction_[i] * (from[i] / target * rows + kLeastPace); };
  double slope = 0;
  for (std::size_t i = 0; i < direction_.size(); ++i) {
    if (direction_[i] > 0 && from[i] >= ceilings[i]) direction_[i] = 0;
    slope += census_->weights[i] * direction_[i] * move(i);
  }
  if (slope < kTie) return false;
  const double length = stride_ * (target - highest_) / slope;
  for (std::size_t i = 0; i < direction_.size(); ++i) {
    offers_[i] = std::clamp(from[i] + length * move(i), 0.0, ceilings[i]);
  }
  return true;
}

}  // namespace medoidlab
