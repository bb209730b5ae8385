#pragma once

#include "dataset/problem.hpp"
#include "run/clustering.hpp"

namespace medoidlab {

/// For each cluster, the allowed member with the least total distance to the others; the earlier row on a tie.
/// A cluster with no allowed member takes any. `current` may be empty; if given, a medoid stays where its successor
/// would lie at distance 0 from another, and `update` steps are sent.
Rows best_medoids(const Problem& problem, LabelSpan labels, RowSpan current, const Context& context);

}  // namespace medoidlab
