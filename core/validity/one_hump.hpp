#pragma once

#include <span>
#include <vector>

#include "run/random.hpp"

namespace medoidlab {

/// The distribution with one hump that fits some values best: gaps between groups are filled in, while skew, long
/// tails and a coarse grid such as whole numbers are kept.
class OneHump {
 public:
  /// At least one value, in rising order.
  explicit OneHump(std::span<const double> sorted);

  /// As many values as it was fitted to, in rising order.
  std::vector<double> draw(Random& random) const;

 private:
  double low_;
  double high_;
  double step_;
  /// Above `low_`, at even steps of probability.
  std::vector<double> quantiles_;
};

}  // namespace medoidlab
