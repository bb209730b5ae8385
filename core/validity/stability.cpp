#include "validity/stability.hpp"

#include <algorithm>
#include <cmath>

#include "validity/agreement.hpp"
#include "validity/quick_medoids.hpp"
#include "validity/sampling.hpp"

namespace medoidlab {
namespace {

/// The share of rows that a bootstrap sample holds: 1 − 1/e.
constexpr double kShare = 0.632;
constexpr Row kMostRows = 1500;

/// Empty if the method refuses these rows.
Labels cluster_again(const Dataset& part, Settings settings, const Context& context) {
  settings.k = count_distinct(part, settings.k);
  settings.start.clear();
  if (settings.method == "auto") return quick_medoids(pose(part, settings.k, settings.medoids), 3, context).labels;
  try {
    return cluster(part, settings, context).labels;
  } catch (const Refusal&) {
    return {};
  }
}

}  // namespace

Stability stability(const Dataset& data, const Settings& settings, LabelSpan labels, const Context& context) {
  const int k = settings.k;
  const auto wanted = static_cast<Row>(std::ceil(kShare * data.size()));
  const Row size = std::min(wanted, working_size(data, kMostRows, k));
  const int resamples = size <= 500 ? 50 : 20;
  const Rows order = content_order(data);

  std::vector<std::vector<double>> found(resamples);
  const auto resample = [&](int i, int) {
    Random random = context.random(i);
    const Context quiet = context.silent().reseeded(random.next());
    const Rows rows = gather(order, random.sample(data.size(), size));
    const Labels again = cluster_again(data.subset(rows, quiet).stored_if_faster(3, quiet), settings, quiet);
    if (!again.empty()) found[i] = best_jaccard(cross_tabulate(gather(labels, rows), k, again, k));
  };
  context.parallel_for(resamples, 1, resample, "Clustering resamples");
  std::erase(found, std::vector<double>());
  if (found.empty()) throw Refusal("The method gave no result on any resample of the rows. Try auto.");

  Stability result{.resamples = static_cast<int>(found.size())};
  for (int cluster = 0; cluster < k; ++cluster) {
    double sum = 0;
    int count = 0;
    for (const std::vector<double>& jaccard : found) {
      if (std::isnan(jaccard[cluster])) continue;
      sum += jaccard[cluster];
      ++count;
    }
    result.jaccard.push_back(count > 0 ? sum / count : kMissing);
  }
  if (size < wanted) {
    result.sample = size;
    result.notes.push_back({"sampled", "Stability is estimated from samples of " + grouped(size) + " of the " +
                                           counted(data.size(), "row") + ", which tends to understate it."});
  }
  return result;
}

}  // namespace medoidlab
