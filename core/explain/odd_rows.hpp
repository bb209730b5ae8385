#pragma once

#include <span>
#include <vector>

#include "run/clustering.hpp"

namespace medoidlab {

/// A row is on a border when another cluster is, on average, less than a ninth farther from it than its own.
inline constexpr double kBorderSilhouette = 0.1;

/// The rows on a border, the lowest silhouette first. A row alone in its cluster is not one. Labels may be -1.
Rows border_rows(LabelSpan labels, int k, std::span<const double> silhouettes);

struct Outliers {
  /// The farthest beyond its fence, as a ratio, first.
  Rows rows;
  /// For each cluster, the upper quartile of its rows' distances plus three interquartile ranges: Tukey's outer fence.
  std::vector<double> fences;
};

/// The rows that are unusually far from their medoid. Labels may be -1.
Outliers find_outliers(LabelSpan labels, int k, std::span<const double> distances);

}  // namespace medoidlab
