#pragma once

#include <vector>

#include "dataset/dataset.hpp"
#include "distance/column_sums.hpp"
#include "run/clustering.hpp"

namespace medoidlab {

/// What the silhouette and the variance ratio need of each row's distances to the clusters, in memory linear in the
/// rows. No cluster may be empty.
struct MeanDistances {
  MeanDistances(LabelSpan labels, int k);

  /// Takes a row's total distance to all rows of a cluster. Call it once for each cluster, in any order.
  void record(Row row, int cluster, double total) {
    to_all[row] += total;
    if (cluster == labels[row]) {
      own[row] = sizes[cluster] > 1 ? total / (sizes[cluster] - 1) : 0;
      return;
    }
    const double mean = total / sizes[cluster];
    if (mean < nearest[row] || (mean == nearest[row] && cluster < neighbours[row])) {
      nearest[row] = mean;
      neighbours[row] = cluster;
    }
  }

  int k() const { return static_cast<int>(sizes.size()); }
  Row rows() const { return static_cast<Row>(labels.size()); }

  LabelSpan labels;
  std::vector<Row> sizes;
  /// The mean distance to the other rows of the row's own cluster.
  std::vector<double> own;
  /// The least mean distance to another cluster, and that cluster.
  std::vector<double> nearest;
  Labels neighbours;
  /// The total distance to all rows.
  std::vector<double> to_all;
  /// 0 if exact; otherwise how many rows each row was measured against.
  Row sample = 0;
};

/// Exact where distances separate by column or all pairs are affordable; otherwise from a sample.
MeanDistances mean_distances(const Dataset& data, LabelSpan labels, int k, const Context& context);

/// The three ways that `mean_distances` chooses from.
MeanDistances means_by_columns(const ColumnSums& sums, LabelSpan labels, int k, const Context& context);
MeanDistances means_by_pairs(const Dataset& data, LabelSpan labels, int k, const Context& context);
MeanDistances means_by_sample(const Dissimilarity& distance, LabelSpan labels, int k, Row sample,
                              const Context& context);

}  // namespace medoidlab
