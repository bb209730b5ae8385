#include "validity/internal.hpp"

#include "dataset/euclidean.hpp"
#include "validity/scatter.hpp"

namespace medoidlab {

InternalScores internal_scores(const Dataset& data, LabelSpan labels, RowSpan medoids, const Context& context) {
  const auto k = static_cast<int>(medoids.size());
  if (k == 1) {
    const Score none = Score::undefined("With one cluster there is no other to compare it with.");
    return {none, none, none};
  }
  const MeanDistances means = mean_distances(data, labels, k, context);
  const bool has_means = is_euclidean_space(data);
  const Scatter scatter = has_means ? scatter_about_means(*data.table, labels, k, context)
                                    : scatter_about_medoids(*data.distance, means, medoids, context);
  InternalScores scores{.davies_bouldin = davies_bouldin(scatter),
                        .calinski_harabasz = calinski_harabasz(scatter),
                        .silhouettes = silhouettes(means)};
  scores.silhouette = {scores.silhouettes.mean};
  if (means.sample > 0) {
    const std::string what = has_means ? "Silhouettes are" : "Silhouettes and Calinski-Harabasz are";
    scores.notes.push_back({"sampled", what + " estimated: each row was measured against a sample of " +
                                           grouped(means.sample) + " of the " + counted(data.size(), "row") + "."});
  }
  return scores;
}

}  // namespace medoidlab
