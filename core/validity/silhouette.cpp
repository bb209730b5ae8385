#include "validity/silhouette.hpp"

#include <algorithm>

namespace medoidlab {

Silhouettes silhouettes(const MeanDistances& means) {
  Silhouettes result{.by_row = std::vector<double>(means.rows()),
                     .neighbours = means.neighbours,
                     .by_cluster = std::vector<double>(means.k()),
                     .mean = 0,
                     .sample = means.sample};
  for (Row row = 0; row < means.rows(); ++row) {
    // Sums by column can fall a rounding error below zero.
    const double a = std::max(means.own[row], 0.0);
    const double b = std::max(means.nearest[row], 0.0);
    if (means.sizes[means.labels[row]] > 1 && a != b) result.by_row[row] = (b - a) / std::max(a, b);
    result.by_cluster[means.labels[row]] += result.by_row[row];
  }
  for (int cluster = 0; cluster < means.k(); ++cluster) {
    result.mean += result.by_cluster[cluster];
    result.by_cluster[cluster] /= means.sizes[cluster];
  }
  result.mean /= means.rows();
  return result;
}

}  // namespace medoidlab
