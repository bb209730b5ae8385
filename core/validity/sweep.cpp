#include "validity/sweep.hpp"

#include <algorithm>
#include <utility>

#include "catalogue/choices.hpp"
#include "hierarchy/cut.hpp"
#include "validity/quick_medoids.hpp"

namespace medoidlab {
namespace {

constexpr std::string_view kStage = "Trying each k";
/// Up to this size a wider search is not noticed.
constexpr Row kSmall = 600;

/// Starts each k afresh, then again from the medoids of the k on either side, for as long as those keep improving.
std::vector<Clustering> sweep_medoids(const Dataset& data, MedoidRule rule, int most_k, const Context& context) {
  const int count = most_k - 1;
  const bool is_small = data.size() <= kSmall;
  const int rounds = is_small ? 4 : 1;
  const Context quiet = context.silent();
  const auto each_k = [&](int round, auto task) {
    context.parallel_for(count, 1, [&](int i, int) {
      context.progress(kStage, (round + static_cast<double>(i) / count) / (rounds + 1));
      task(i, pose(data, i + 2, rule));
    });
  };

  std::vector<Clustering> best(count);
  each_k(0, [&](int i, const Problem& problem) { best[i] = quick_medoids(problem, is_small ? 3 : 1, quiet); });
  std::vector<Rows> fresh;
  for (const Clustering& clustering : best) fresh.push_back(clustering.medoids);
  for (int round = 1; round <= rounds; ++round) {
    const std::vector<Rows> offered = std::exchange(fresh, std::vector<Rows>(count));
    each_k(round, [&](int i, const Problem& problem) {
      for (const int neighbour : {i - 1, i + 1}) {
        if (neighbour < 0 || neighbour == count || offered[neighbour].empty()) continue;
        Clustering attempt = medoids_from_neighbour(problem, offered[neighbour], quiet);
        if (!clearly_less(attempt.cost, best[i].cost)) continue;
        fresh[i] = attempt.medoids;
        best[i] = std::move(attempt);
      }
    });
  }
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
  if (settings.method == "auto") return {sweep_medoids(data, settings.medoids, most_k, context), {}};
  if (find_named(methods(), settings.method, "method").family == Family::hierarchy) {
    return {sweep_tree(data, settings, most_k, context), {}};
  }
  return sweep_method(data, settings, most_k, context);
}

}  // namespace medoidlab
