#pragma once

#include <vector>

#include "validity/mean_distances.hpp"

namespace medoidlab {

struct Silhouettes {
  /// 0 for a row that is alone in its cluster.
  std::vector<double> by_row = {};
  Labels neighbours = {};
  std::vector<double> by_cluster = {};
  double mean = kMissing;
  /// 0 if exact; otherwise how many rows each row was measured against.
  Row sample = 0;
};

/// Rousseeuw's (b − a) / max(a, b), for two clusters or more.
Silhouettes silhouettes(const MeanDistances& means);

}  // namespace medoidlab
