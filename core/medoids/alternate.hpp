#pragma once

#include "dataset/problem.hpp"
#include "run/clustering.hpp"

namespace medoidlab {

struct AlternateOptions {
  /// 0 runs until the medoids or the cost stop changing. The paper stops at 10.
  int max_iterations = 0;
};

/// Assigns rows to medoids and picks each cluster's best medoid, in turn.
Clustering alternate(const Problem& problem, RowSpan start, const AlternateOptions& options, const Context& context);

/// Block-KM: deterministic starting medoids, then alternate until nothing changes.
Clustering block_km(const Problem& problem, const AlternateOptions& options, const Context& context);

}  // namespace medoidlab
