#pragma once

#include <vector>

#include "dataset/problem.hpp"

namespace medoidlab {

/// A problem with its twins counted once. Twins are rows that are equally far from every row.
struct Census {
  /// One row for each set of twins, and the size of that set.
  Rows rows;
  std::vector<double> weights;
  /// Those of `rows` that may be medoids.
  Rows candidates;
  /// Whether every distance, and so every cost, is a whole number.
  bool whole = true;
};

Census take_census(const Problem& problem, const Context& context);

}  // namespace medoidlab
