#include "validity/sweep.hpp"

#include <algorithm>
#include <utility>

#include "catalogue/choices.hpp"
#include "hierarchy/cut.hpp"
#include "validity/quick_medoids.hpp"

namespace medoidlab {
namespace {

constexpr std::string_view kStage = "Trying each k";
/// Up to these sizes `auto` itself is quick enough to run for every k, and the scores are then those of its results.
constexpr Row kFewRows = 400;
constexpr int kFewColumns = 100;

/// Starts each k afresh, then again from the medoids of the k on either side.
std::vector<Clustering> sweep_medoids(const Dataset& data, MedoidRule rule, int most_k, const Context& context) {
  const int count = most_k - 1;
  const Context quiet = context.silent();
  std::vector<Clustering> fresh(count);
  const auto start = [&](int i, int) { fresh[i] = quick_medoids(pose(data, i + 2, rule), 1, quiet); };
  context.parallel_for(count, 1, start, kStage);

  std::vector<Clustering> best = fresh;
  const auto improve = [&](int i, int) {
    const Problem problem = pose(data, i + 2, rule);
    for (const int neighbour : {i - 1, i + 1}) {
      if (neighbour < 0 || neighbour == count) continue;
      Clustering attempt = medoids_from_neighbour(problem, fresh[neighbour].medoids, quiet);
      if (clearly_less(attempt.cost, best[i].cost)) best[i] = std::move(attempt);
    }
  };
  context.parallel_for(count, 1, improve, "Improving each k");
  return best;
}

std::vector<Clustering> sweep_tree(const Dataset& data, Settings settings, int most_k, const Context& context) {
  settings.k = 2;
  const std::vector<Merge> merges = cluster(data, settings, context).merges;
  std::vector<Clustering> cuts(most_k - 1);
  const auto cut = [&](int i, int) {
    cuts[i] = cut_tree(pose(data, i + 2, settings.medoids), merges, context.silent());
  };
  context.parallel_for(most_k - 1, 1, cut, kStage);
  return cuts;
}

/// A method may refuse some values of k, as `sfkm` does when it would leave a cluster empty.
Sweep sweep_method(const Dataset& data, const Settings& settings, int most_k, const Context& context) {
  Sweep sweep{.clusterings = std::vector<Clustering>(most_k - 1), .notes = {}};
  std::vector<std::string> refusals(most_k - 1);
  const auto run = [&](int i, int) {
    Settings one = settings;
    one.k = i + 2;
    try {
      sweep.clusterings[i] = cluster(data, one, context.silent());
    } catch (const Refusal& refusal) {
      refusals[i] = refusal.what();
    }
  };
  context.parallel_for(most_k - 1, 1, run, kStage);

  const auto refused = std::erase_if(sweep.clusterings, [](const Clustering& one) { return one.labels.empty(); });
  if (sweep.clusterings.empty()) throw Refusal(refusals.front());
  if (refused > 0) {
    const auto first = std::ranges::find_if_not(refusals, &std::string::empty);
    sweep.notes.push_back({"k-refused", "The method gives no result for " +
                                            counted(static_cast<int>(refused), "value") + " of k, the first of them " +
                                            grouped(first - refusals.begin() + 2) + "."});
  }
  return sweep;
}

}  // namespace

Sweep sweep_k(const Dataset& data, const Settings& settings, int most_k, const Context& context) {
  const bool is_small = data.size() <= kFewRows && (!data.table || data.table->width() <= kFewColumns);
  if (settings.method == "auto" && !is_small) return {sweep_medoids(data, settings.medoids, most_k, context), {}};
  if (find_named(methods(), settings.method, "method").family == Family::hierarchy) {
    return {sweep_tree(data, settings, most_k, context), {}};
  }
  return sweep_method(data, settings, most_k, context);
}

}  // namespace medoidlab
