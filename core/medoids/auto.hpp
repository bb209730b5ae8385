#pragma once

#include "dataset/problem.hpp"
#include "run/clustering.hpp"

namespace medoidlab {

/// The default: Block-KM, then swaps, then a further search within a fixed amount of work. It takes no seed, and the
/// same rows give the same partition in any order.
Clustering auto_medoids(const Problem& problem, const Context& context);

}  // namespace medoidlab
