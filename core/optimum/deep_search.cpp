#include "optimum/deep_search.hpp"

#include <algorithm>

#include "medoids/fasterpam.hpp"
#include "optimum/branch_and_bound.hpp"
#include "optimum/incumbent.hpp"

namespace medoidlab {
namespace {

constexpr std::string_view kStage = "Searching for the best possible medoids";

/// A few milliseconds of patience on a small table, and some fifty on a large one.
Budget budget_for(Work rows) {
  const Work patience = std::clamp<Work>(150 * rows * rows, 5'000'000, 50'000'000);
  return {.patience = patience, .most = 8 * patience, .stage = kStage};
}

}  // namespace

Rows deep_search(const Problem& problem, RowSpan start, const Context& context) {
  context.emit({.kind = StepKind::stage, .text = std::string(kStage)});
  const Problem stored = stored_for_search(problem, context);
  const SwapState first(stored, start, context);
  const Bracket found = branch_and_bound(first, budget_for(problem.size()), context);
  if (found.medoids == first.medoids()) return found.medoids;

  // The search tries swaps with likely rows only.
  SwapState last(stored, found.medoids, context);
  if (!is_proven(last.cost(), found.bound)) swap_until_settled(last, context.silent());
  if (last.medoids() != found.medoids) context.emit(improvement(last));
  return last.medoids();
}

}  // namespace medoidlab
