#include "optimum/bound.hpp"

#include <algorithm>

#include "medoids/fasterpam.hpp"
#include "optimum/branch_and_bound.hpp"

namespace medoidlab {
namespace {

constexpr std::string_view kStage = "Bounding the best possible cost";

/// The first steps read a good part of all pairs, so large tables need more.
Work allowance(Work rows) { return std::max<Work>(1'000'000'000, 100 * rows * rows); }

double cost_of(const Dissimilarity& distance, RowSpan medoids, LabelSpan labels) {
  double cost = 0;
  for (Row row = 0; row < distance.size(); ++row) cost += distance(medoids[labels[row]], row);
  return cost;
}

/// The nearer the search starts to the optimum, the better it aims its steps, so it settles the medoids first.
double least_cost(const Problem& problem, RowSpan medoids, const Context& context) {
  context.progress(kStage, 0);
  const Problem stored = stored_for_search(problem, context);
  SwapState start(stored, problem.take_distinct(medoids), context.silent());
  swap_until_settled(start, context.silent());
  const Work work = allowance(problem.size());
  return branch_and_bound(start, {.patience = work, .most = work, .stage = kStage}, context).bound;
}

}  // namespace

void check_bound_size(Row rows) {
  if (rows <= kMostBoundRows) return;
  throw Refusal("A bound on the cost compares all pairs of rows, so it takes up to " + counted(kMostBoundRows, "row") +
                ". This table has " + grouped(rows) + ": use a sample of them, or do without the bound.");
}

Bound bound_clustering(const Problem& problem, RowSpan medoids, LabelSpan labels, const Context& context) {
  check_bound_size(problem.size());
  const double cost = cost_of(problem.distance(), medoids, labels);
  // A hierarchy's medoids need not be allowed ones, and may then cost less than any that are.
  const double least = std::min(cost, least_cost(problem, medoids, context));
  const bool proven = is_proven(cost, least);
  return {.least = least, .gap = proven ? 0 : (cost - least) / least, .proven = proven};
}

}  // namespace medoidlab
