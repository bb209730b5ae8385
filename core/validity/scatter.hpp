#pragma once

#include <vector>

#include "dataset/dataset.hpp"
#include "validity/mean_distances.hpp"
#include "validity/score.hpp"

namespace medoidlab {

/// How widely rows lie within and between clusters: all that Davies-Bouldin and Calinski-Harabasz need.
struct Scatter {
  Row rows = 0;
  /// Each cluster's mean distance to its centre.
  std::vector<double> radii = {};
  /// The k × k distances between centres.
  std::vector<double> gaps = {};
  /// Sums of squares within the clusters and over the whole table.
  double within = 0;
  double total = 0;
};

/// The textbook's, about each cluster's mean. For data where `is_euclidean_space`.
Scatter scatter_about_means(const ScaledTable& table, LabelSpan labels, int k, const Context& context);

/// For any distance. Medoids stand in for means, and a group's sum of squares is the sum of its pairwise distances
/// over its size, as in the analysis of discrepancy.
Scatter scatter_about_medoids(const Dissimilarity& distance, const MeanDistances& means, RowSpan medoids,
                              const Context& context);

Score davies_bouldin(const Scatter& scatter);
Score calinski_harabasz(const Scatter& scatter);

}  // namespace medoidlab
