#pragma once

#include <vector>

#include "distance/dissimilarity.hpp"
#include "hierarchy/forest.hpp"

namespace medoidlab {

// Three ways to find every merge. Each returns them in the order in which the textbook would make them.

/// The nearest-neighbour chain, for linkages under which a merge brings no cluster nearer to any other.
std::vector<Link> chain_links(Forest& forest, const Context& context);

/// The nearest pair each time, for any linkage. Lower bounds spare most clusters a new search (Müllner's algorithm).
std::vector<Link> greedy_links(Forest& forest, const Context& context);

/// Single linkage, as Prim's minimum spanning tree. A link names any row of each cluster.
std::vector<Link> spanning_links(const Dissimilarity& distance, const Context& context);

}  // namespace medoidlab
