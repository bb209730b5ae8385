#include "validity/choose_k.hpp"

#include <algorithm>
#include <cmath>

#include "validity/internal.hpp"
#include "validity/quick_medoids.hpp"
#include "validity/sampling.hpp"
#include "validity/sweep.hpp"

namespace medoidlab {
namespace {

constexpr Row kMostRows = 2000;

/// On rows with no clusters the cost falls as a power of k, a straight line on logarithmic axes. The elbow is where
/// that line flattens most, if its slope falls by a third or more.
int elbow_of(std::vector<KScores> curve, double cost_of_one) {
  constexpr int kStepsAfter = 3;
  curve.insert(curve.begin(), {.k = 1, .cost = cost_of_one});
  const auto fall = [&](int from, int to) {
    return std::log(curve[from].cost / curve[to].cost) / std::log(static_cast<double>(curve[to].k) / curve[from].k);
  };
  const int last = static_cast<int>(curve.size()) - 1;
  // The last steps of a long curve are too noisy to judge by alone.
  const int least_after = last > 2 * kStepsAfter ? kStepsAfter : 2;
  int elbow = 0;
  double sharpest = 1.5;
  for (int i = 1; i + least_after <= last; ++i) {
    const double after = fall(i, std::min(i + kStepsAfter, last));
    if (after <= 0 || !(fall(i - 1, i) > sharpest * after)) continue;
    sharpest = fall(i - 1, i) / after;
    elbow = curve[i].k;
  }
  return elbow;
}

double cost_of_one_cluster(const Dataset& data, Settings settings, const Context& context) {
  settings.k = 1;
  if (settings.method == "auto") return quick_medoids(pose(data, 1, settings.medoids), 1, context).cost;
  return cluster(data, settings, context).cost;
}

}  // namespace

ChoiceOfK choose_k(const Dataset& data, const Settings& settings, int most_k, const Context& context) {
  if (most_k < 2 || most_k > kMostClusters) {
    throw Refusal("The largest k to try must be a whole number from 2 to " + grouped(kMostClusters) + ".");
  }
  context.progress("Trying each k", 0);
  const Row size = working_size(data, kMostRows, most_k);
  // A named method sees the file's order, so that each line of the table is that method's own run.
  const Rows rows = size == data.size() && settings.method != "auto"
                        ? all_rows(size)
                        : draw_rows(data, content_order(data), size, most_k, Random(0), context);
  const Dataset working = data.subset(rows, context).stored_if_faster(most_k, context);
  // A cluster for every row says nothing, unless there are only two.
  const int last_k = count_distinct(working, std::min(most_k, std::max(working.size() - 1, 2)));
  if (last_k < 2) throw Refusal("The rows are all alike, so there is no k to choose. Add rows or columns that differ.");

  const Sweep sweep = sweep_k(working, settings, last_k, context);
  ChoiceOfK choice{.table = std::vector<KScores>(sweep.clusterings.size()), .notes = data.notes};
  choice.notes.insert(choice.notes.end(), sweep.notes.begin(), sweep.notes.end());
  const double scale_up = static_cast<double>(data.size()) / working.size();
  const auto score = [&](int i, int) {
    const Clustering& clustering = sweep.clusterings[i];
    const InternalScores scores = internal_scores(working, clustering.labels, clustering.medoids, context.silent());
    choice.table[i] = {.k = static_cast<int>(clustering.medoids.size()),
                       .cost = scale_up * clustering.cost,
                       .silhouette = scores.silhouette.value,
                       .davies_bouldin = scores.davies_bouldin.value,
                       .calinski_harabasz = scores.calinski_harabasz.value};
  };
  context.parallel_for(static_cast<int>(choice.table.size()), 1, score, "Scoring each k");

  const auto is_lower = [](const KScores& a, const KScores& b) { return a.silhouette < b.silhouette - kTie; };
  choice.best = std::ranges::max(choice.table, is_lower).k;
  choice.elbow = elbow_of(choice.table, scale_up * cost_of_one_cluster(working, settings, context.silent()));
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
