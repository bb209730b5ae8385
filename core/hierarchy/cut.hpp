#pragma once

#include <span>

#include "dataset/problem.hpp"
#include "run/clustering.hpp"

namespace medoidlab {

/// The clusters before the last k - 1 merges, with their medoids, distances and cost. It cuts by merge order, not by
/// height, since centroid heights may fall.
Clustering cut_tree(const Problem& problem, std::span<const Merge> merges, const Context& context);

}  // namespace medoidlab
