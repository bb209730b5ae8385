#include "validity/choose_k.hpp"

#include <algorithm>

#include "validity/internal.hpp"
#include "validity/sampling.hpp"
#include "validity/sweep.hpp"

namespace medoidlab {
namespace {

constexpr Row kMostRows = 2000;

/// The k whose cost lies farthest below the straight line between the two ends of the curve.
int elbow_of(const std::vector<KScores>& table) {
  if (table.size() < 3) return 0;
  const KScores& first = table.front();
  const double slope = (table.back().cost - first.cost) / (table.back().k - first.k);
  const auto above_line = [&](const KScores& one) { return one.cost - first.cost - slope * (one.k - first.k); };
  return std::ranges::min(std::span(table).subspan(1, table.size() - 2), {}, above_line).k;
}

}  // namespace

ChoiceOfK choose_k(const Dataset& data, const Settings& settings, int most_k, const Context& context) {
  if (most_k < 2 || most_k > kMostClusters) {
    throw Refusal("The largest k to try must be a whole number from 2 to " + grouped(kMostClusters) + ".");
  }
  context.progress("Trying each k", 0);
  const Row size = working_size(data, kMostRows, most_k);
  const Rows rows = draw_rows(data, content_order(data), size, most_k, Random(0), context);
  const Dataset working = data.subset(rows, context).stored_if_faster(most_k, context);
  // A cluster for every row says nothing, unless there are only two.
  const int last_k = count_distinct(working, std::min(most_k, std::max(working.size() - 1, 2)));
  if (last_k < 2) throw Refusal("The rows are all alike, so there is no k to choose. Add rows or columns that differ.");

  const Sweep sweep = sweep_k(working, settings, last_k, context);
  ChoiceOfK choice{.table = std::vector<KScores>(sweep.clusterings.size()), .notes = data.notes};
  choice.notes.insert(choice.notes.end(), sweep.notes.begin(), sweep.notes.end());
  const auto score = [&](int i, int) {
    const Clustering& clustering = sweep.clusterings[i];
    const InternalScores scores = internal_scores(working, clustering.labels, clustering.medoids, context.silent());
    choice.table[i] = {.k = static_cast<int>(clustering.medoids.size()),
                       .cost = clustering.cost * (static_cast<double>(data.size()) / working.size()),
                       .silhouette = scores.silhouette.value,
                       .davies_bouldin = scores.davies_bouldin.value,
                       .calinski_harabasz = scores.calinski_harabasz.value};
  };
  context.parallel_for(static_cast<int>(choice.table.size()), 1, score, "Scoring each k");

  const auto is_lower = [](const KScores& a, const KScores& b) { return a.silhouette < b.silhouette - kTie; };
  choice.best = std::ranges::max(choice.table, is_lower).k;
  choice.elbow = elbow_of(choice.table);
  if (last_k < most_k) {
    choice.notes.push_back({"few-rows", "There are too few distinct rows to try a k above " + grouped(last_k) + "."});
  }
  if (working.size() < data.size()) {
    choice.sample = working.size();
    choice.notes.push_back(sampled_note("The scores of each k are", choice.sample, data.size()));
  }
  return choice;
}

}  // namespace medoidlab
