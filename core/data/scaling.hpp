#pragma once

#include <span>
#include <vector>

#include "run/row.hpp"

namespace medoidlab {

enum class Scale { none, z, sd, range, max, mean, minmax, rank, robust };

/// Of the values that are not missing.
struct Extent {
  double min = kInfinity;
  double max = -kInfinity;
  int count = 0;

  double range() const { return max - min; }
};

Extent extent_of(std::span<const double> values);

/// A scaling as fitted to one column, so that new rows get the same map.
struct Scaling {
  double offset = 0;
  double divisor = 1;
  /// For ranks: the distinct values, and what each becomes. Values between them are interpolated; outside, clamped.
  std::vector<double> knots = {};
  std::vector<double> knot_values = {};
  /// The scale's own divisor was zero, so the range took its place.
  bool fell_back = false;

  double operator()(double value) const;
  void apply(std::span<double> values) const;
};

/// Fits to the values that are not missing, which must not all be equal. Their order has no effect on any bit.
Scaling fit_scaling(std::span<const double> values, Scale scale, double factor);

/// R's default quantile (type 7) of values in rising order.
double quantile(std::span<const double> sorted, double probability);

}  // namespace medoidlab
