#pragma once

#include "distance/dissimilarity.hpp"
#include "run/clustering.hpp"

namespace medoidlab {

/// Gives each row to its nearest medoid, the earlier on a tie. Fills labels, distances, medoids and cost.
Clustering assign(const Dissimilarity& distance, RowSpan medoids, const Context& context);

}  // namespace medoidlab
