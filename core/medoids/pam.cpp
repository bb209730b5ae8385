#include "medoids/pam.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "medoids/assign.hpp"
#include "medoids/build.hpp"
#include "medoids/promising.hpp"
#include "medoids/starts.hpp"
#include "medoids/swap_screen.hpp"
#include "run/ceiling.hpp"
#include "run/history.hpp"

namespace medoidlab {
namespace {

constexpr Row kFewestRowsToScreen = 200;

Rows slots_by_row(const SwapState& state) {
  Rows slots = all_rows(state.problem().k);
  std::ranges::sort(slots, {}, [&](Row slot) { return state.medoids()[slot]; });
  return slots;
}

/// On a tie the earlier entering row wins, then the earlier leaving row.
Swap best_swap(const SwapState& state, RowSpan candidates, const Context& context) {
  const auto cost_after = [&](double change) { return std::max(0.0, state.cost() + change); };
  std::vector<double> floors(candidates.size());
  if (state.problem().size() >= kFewestRowsToScreen) {
    std::ranges::transform(SwapScreen(state, context).lower_bounds(candidates, context), floors.begin(), cost_after);
  }
  const auto price = [&](Row position, double /*best*/) {
    return cost_after(state.price(candidates[position]).change);
  };
  const Rows tied = cheapest(price_promising(floors, price, "Pricing every swap", context));
  if (tied.empty()) return {};

  const Row entering = candidates[tied.front()];
  const std::vector<double> changes = state.price_each(entering);
  const Rows slots = slots_by_row(state);
  std::vector<double> costs = gather(changes, slots);
  std::ranges::transform(costs, costs.begin(), cost_after);
  const int slot = slots[cheapest(costs).front()];
  return {entering, slot, changes[slot]};
}

/// The swaps that lost to `best`, if the trace has room for a few rounds of them.
void report_round(const SwapState& state, RowSpan candidates, const Swap& best, int round, const Context& context) {
  const std::int64_t swaps = std::int64_t{state.problem().k} * std::ssize(candidates);
  const bool all = swaps <= Trace::kMostRejectedSwaps / 3;
  const std::string what = all ? "every swap is priced" : "of " + counted(swaps, "swap") + ", only the best is shown";
  context.emit({.kind = StepKind::stage, .text = "Round " + std::to_string(round) + ": " + what});
  const Rows slots = slots_by_row(state);
  for (const Row entering : all ? candidates : RowSpan{}) {
    const std::vector<double> changes = state.price_each(entering);
    for (const int slot : slots) {
      if (changes[slot] == kInfinity || (entering == best.entering && slot == best.slot)) continue;
      context.emit(state.describe({entering, slot, changes[slot]}, false));
    }
  }
  if (best.entering != kNoRow) context.emit(state.describe(best, state.improves(best.change)));
}

}  // namespace

Clustering pam(const Problem& problem, RowSpan chosen, const Context& context) {
  require_rows("PAM", problem.size(), kMostSwappedRows, "Use auto or clara, which take any number of rows.");
  Problem fast = problem;
  fast.data = problem.data.stored_if_faster(4.0 + problem.k / 2.0, context);
  SwapState state(fast, chosen.empty() ? build_start(fast, context) : chosen_or_random_start(fast, chosen, context),
                  context);
  context.emit({.kind = StepKind::assign, .medoids = state.medoids(), .cost = state.cost()});
  std::vector<double> history{state.cost()};
  while (true) {
    Rows candidates = fast.candidates();
    std::erase_if(candidates, [&](Row row) { return state.medoids()[state.nearest_slot()[row]] == row; });
    const Swap best = best_swap(state, candidates, context);
    if (context.tracing()) report_round(state, candidates, best, static_cast<int>(history.size()), context);
    if (!state.improves(best.change)) break;
    state.apply(best);
    history.push_back(state.cost());
  }

  // R gives a row that lies midway to the medoid with the lower row number.
  return with_history(assign(fast.distance(), gather(state.medoids(), slots_by_row(state)), context),
                      std::move(history));
}

}  // namespace medoidlab
