#include "medoids/auto.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "distance/column_sums.hpp"
#include "medoids/alternate.hpp"
#include "medoids/assign.hpp"
#include "medoids/blocks.hpp"
#include "medoids/build.hpp"
#include "medoids/fasterpam.hpp"
#include "medoids/wide_search.hpp"
#include "optimum/deep_search.hpp"

namespace medoidlab {
namespace {

constexpr Row kMostRowsForDeepSearch = 1000;
constexpr double kWorkForAllSwaps = 1.2e10;
constexpr double kWorkForAllTotals = 1e11;
constexpr double kMostCellsSwept = 1.5e8;

double all_pairs_work(const Problem& problem) { return pair_work(problem) * problem.size() * problem.size(); }

/// Whether each cluster's exact medoid can be found again and again on all rows.
bool can_alternate(const Problem& problem, const Context& context) {
  if (all_pairs_work(problem) <= kWorkForAllTotals) return true;
  const ColumnSums* sums = problem.distance().column_sums(context);
  return sums != nullptr && (sums->sweeps() == 1 ||
                             1.0 * sums->sweeps() * problem.size() * problem.data.table->width() <= kMostCellsSwept);
}

/// How many rows to search on: all of them where every swap can be checked.
Row search_size(const Problem& problem) {
  if (all_pairs_work(problem) <= kWorkForAllSwaps || !problem.data.table) return problem.size();
  const auto affordable = static_cast<Row>(std::sqrt(kWorkForAllSwaps / pair_work(problem)) / 3);
  return std::min(problem.size(), std::max({affordable, kMostRowsForDeepSearch, 10 * problem.k}));
}

void begin_stage(const char* text, const Context& context) { context.emit({.kind = StepKind::stage, .text = text}); }

/// Medoids that no single swap improves, and that cost no more than `start`.
Clustering search(Problem problem, RowSpan start, const Context& context) {
  problem.data = problem.data.stored_if_faster(10, context);
  if (problem.size() > kMostRowsForDeepSearch) {
    begin_stage("Try other starts", context);
    const Rows found = wide_search(problem, start, context);
    begin_stage("Check every swap", context);
    return fasterpam(problem, found, context);
  }
  begin_stage("Improve by swaps", context);
  const Clustering swapped = fasterpam(problem, start, context);
  Clustering result = assign(problem.distance(), deep_search(problem, swapped.medoids, context), context);
  result.history = swapped.history;
  if (clearly_less(result.cost, swapped.cost)) result.history.push_back(result.cost);
  return result;
}

/// Searches on a sample, then settles the medoids on all rows if that is affordable.
Clustering search_on_sample(const Problem& problem, const Context& context) {
  const bool alternates = can_alternate(problem, context);
  Clustering first;
  if (alternates) first = block_km(problem, {}, context);
  Rows start = alternates ? first.medoids : block_start(problem, context);
  Random random = context.random();
  const Rows rows = sample_with(start, problem.size(), search_size(problem), random, context);
  const Problem sample = problem.subset(rows, start, context);
  const Context on_sample = context.within(rows);
  if (!alternates) {
    start = alternate(sample, start, {}, on_sample).medoids;
    first = assign(problem.distance(), gather(rows, start), context);
    first.history = {first.cost};
  }

  const Rows found = gather(rows, search(sample, start, on_sample).medoids);
  begin_stage("Return to all rows", context);
  Clustering result = alternates ? alternate(problem, found, {}, context) : assign(problem.distance(), found, context);
  if (first.cost < result.cost) result = first;
  result.history = std::move(first.history);
  result.history.push_back(result.cost);
  result.block_cost = first.cost;
  result.notes.push_back({"sampled", std::string("The table is too large to try every swap, so ") +
                                         (alternates ? "the search" : "Block-KM and the search") +
                                         " ran on a sample of " + counted(sample.size(), "row") +
                                         ". Every row was then assigned, and counts in the cost."});
  return result;
}

Clustering search_on_all(const Problem& problem, const Context& context) {
  Clustering first = problem.data.table ? block_km(problem, {}, context)
                                        : assign(problem.distance(), build_start(problem, context), context);
  Clustering result = search(problem, first.medoids, context);
  if (problem.data.table) result.block_cost = first.cost;
  if (first.history.empty()) first.history.push_back(first.cost);
  for (const double cost : result.history) {
    if (clearly_less(cost, first.history.back())) first.history.push_back(cost);
  }
  result.history = std::move(first.history);
  return result;
}

Clustering run_in_order(const Problem& problem, const Context& context) {
  const Context fixed = context.reseeded(0);
  Clustering result =
      search_size(problem) < problem.size() ? search_on_sample(problem, fixed) : search_on_all(problem, fixed);
  result.deviations.clear();
  result.iterations = std::max(1, static_cast<int>(result.history.size()) - 1);
  return result;
}

}  // namespace

Clustering auto_medoids(const Problem& problem, const Context& context) {
  if (!problem.data.table) return run_in_order(problem, context);
  const Rows order = canonical_order(*problem.data.table, context);
  Rows witness = problem.witness;
  Clustering result = run_in_order(problem.subset(order, witness, context), context.within(order));

  Rows position(order.size());
  for (Row i = 0; i < problem.size(); ++i) position[order[i]] = i;
  result.labels = gather(result.labels, position);
  result.distances = gather(result.distances, position);
  result.medoids = gather(order, result.medoids);
  return result;
}

}  // namespace medoidlab
