#pragma once

#include "dataset/problem.hpp"
#include "run/clustering.hpp"

namespace medoidlab {

struct KmeansOptions {
  int starts = 10;
  int max_iterations = 300;
};

/// k-means on numeric columns. From `chosen` rows it is Lloyd's algorithm alone; otherwise the best of several
/// k-means++ starts, polished by Hartigan's transfers. It fits the complete rows and then assigns the others.
Clustering kmeans(const Problem& problem, RowSpan chosen, const KmeansOptions& options, const Context& context);

}  // namespace medoidlab
