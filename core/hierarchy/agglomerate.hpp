#pragma once

#include "dataset/problem.hpp"
#include "hierarchy/linkage.hpp"
#include "run/clustering.hpp"

namespace medoidlab {

/// Joins the two nearest clusters until one is left, with the heights of R's `hclust`, and undoes the last k - 1
/// merges.
Clustering agglomerate(const Problem& problem, Linkage linkage, const Context& context);

}  // namespace medoidlab
