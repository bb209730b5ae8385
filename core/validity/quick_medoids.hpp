#pragma once

#include "dataset/problem.hpp"
#include "run/clustering.hpp"

namespace medoidlab {

/// The best of a few FasterPAM runs: nearly `auto`'s result, for work that clusters many times over.
Clustering quick_medoids(const Problem& posed, int starts, const Context& context);

/// FasterPAM from the medoids for one cluster fewer or more, after the best addition or the least harmful removal.
Clustering medoids_from_neighbour(const Problem& problem, RowSpan medoids, const Context& context);

}  // namespace medoidlab
