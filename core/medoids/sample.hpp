#pragma once

#include "dataset/problem.hpp"

namespace medoidlab {

struct Sample {
  /// In rising order.
  Rows rows;
  Problem problem;
};

/// The problem on `size` rows: `medoids`, which must be a valid solution, and others at random.
Sample draw_sample(const Problem& problem, RowSpan medoids, Row size, Random& random, const Context& context);

}  // namespace medoidlab
