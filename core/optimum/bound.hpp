#pragma once

#include "dataset/problem.hpp"
#include "run/clustering.hpp"

namespace medoidlab {

inline constexpr Row kMostBoundRows = 5000;

/// How far a clustering can be from the best possible.
struct Bound {
  /// No allowed medoids cost less.
  double least = 0;
  /// (cost − least) / least; 0 if proven.
  double gap = 0;
  /// No allowed medoids cost less than the clustering, beyond rounding.
  bool proven = false;
};

/// Refuses more than `kMostBoundRows`. It is cheap, so callers can ask before they prepare a table.
void check_bound_size(Row rows);

/// Holds the cost of giving each row to `medoids[labels[row]]` against a lower bound on the problem's least cost.
Bound bound_clustering(const Problem& problem, RowSpan medoids, LabelSpan labels, const Context& context);

}  // namespace medoidlab
