#pragma once

#include "means/points.hpp"
#include "run/context.hpp"

namespace medoidlab {

/// Greedy k-means++: each start is the best of 2 + ln k rows, drawn in proportion to their squared distance from the
/// starts before it.
Rows plus_plus_start(const Points& points, int k, Random& random, const Context& context);

}  // namespace medoidlab
