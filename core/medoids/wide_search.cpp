#include "medoids/wide_search.hpp"

#include <algorithm>
#include <optional>

#include "medoids/batch_swapper.hpp"
#include "medoids/fasterpam.hpp"
#include "medoids/starts.hpp"

namespace medoidlab {
namespace {

constexpr double kWorkForStarts = 6e9;
constexpr double kWorkForKicks = 1e10;
constexpr int kMostStarts = 10;
constexpr int kMostRounds = 12;
/// Fixed, so that the result does not depend on the number of threads.
constexpr int kKicksPerRound = 4;

/// The given start and some random ones, each settled on samples and then among its neighbours, cheapest first.
std::vector<SwapState> settle_starts(const Problem& problem, RowSpan start, const Context& context) {
  const double rows = problem.size();
  const double work_each = rows * (rows / 6 + 40.0 * problem.k) * pair_work(problem);
  const int count = 2 * static_cast<int>(std::clamp(kWorkForStarts / work_each / 2, 1.0, kMostStarts / 2.0));
  const Rows candidates = problem.candidates();
  const Context silent = context.silent();
  std::vector<std::optional<SwapState>> settled(count);
  const auto settle = [&](int index, int /*end*/) {
    Random random = context.random(index);
    const Rows first = index == 0 ? Rows(start.begin(), start.end()) : spread_start(problem, random);
    SwapState& state = settled[index].emplace(problem, settle_on_samples(problem, first, random, silent), silent);
    BatchSwapper(state, silent).settle_nearby(candidates);
  };
  context.parallel_for(count, 1, settle, "Trying other starts");

  std::vector<SwapState> states{SwapState(problem, start, context)};
  for (auto& state : settled) states.push_back(std::move(*state));
  std::ranges::stable_sort(states, {}, &SwapState::cost);
  return states;
}

Rows pool_of(const std::vector<SwapState>& states) {
  const Rows candidates = states.front().problem().candidates();
  Rows pool;
  for (const SwapState& state : states) {
    const Rows nearby = nearest_to_medoids(state, candidates, 2);
    pool.insert(pool.end(), nearby.begin(), nearby.end());
    pool.insert(pool.end(), state.medoids().begin(), state.medoids().end());
  }
  std::ranges::sort(pool);
  pool.erase(std::unique(pool.begin(), pool.end()), pool.end());
  return pool;
}

/// Forces a few rows of the pool in, the farther from a medoid the likelier, whatever that costs.
void kick(SwapState& state, RowSpan pool, Random& random) {
  const auto draw = [&] { return pool[random.below(static_cast<Row>(pool.size()))]; };
  for (int left = 2 + random.below(2); left > 0; --left) {
    const Row a = draw();
    const Row b = draw();
    const Row entering = state.nearest()[a] > state.nearest()[b] ? a : b;
    if (state.nearest()[entering] == 0) continue;
    const bool nearby = random.below(2) == 0;
    state.apply({entering, nearby ? state.nearest_slot()[entering] : random.below(state.problem().k)});
  }
}

void report(const SwapState& state, const char* text, const Context& context) {
  context.emit(
      {.kind = StepKind::keep, .text = text, .medoids = state.medoids(), .cost = state.cost(), .accepted = true});
}

}  // namespace

Rows wide_search(const Problem& problem, RowSpan start, const Context& context) {
  const std::vector<SwapState> states = settle_starts(problem, start, context);
  SwapState best = states.front();
  report(best, "the best of several starts", context);
  // Where every start finds the same medoids, the clusters are plain and there is nothing to gain.
  if (states.size() > 5 && !best.improves(best.cost() - states[states.size() - 2].cost())) return best.medoids();

  const Rows pool = pool_of(states);
  // Pricing a candidate costs about a tile for each cluster, beside the rows.
  const double rows = problem.size() + 1.0 * kTileRows * problem.k;
  const double work_each = rows * (4.0 * static_cast<double>(pool.size()) + 200) * pair_work(problem);
  const int rounds = static_cast<int>(std::clamp(kWorkForKicks / work_each / kKicksPerRound, 1.0, 1.0 * kMostRounds));
  const Context silent = context.silent();
  for (int round = 0; round < rounds; ++round) {
    context.progress("Searching further", static_cast<double>(round) / rounds);
    std::vector<SwapState> tries(kKicksPerRound, best);
    context.parallel_for(kKicksPerRound, 1, [&](int index, int /*end*/) {
      Random random = context.random(kMostStarts + round * kKicksPerRound + index);
      kick(tries[index], pool, random);
      BatchSwapper swapper(tries[index], silent);
      while (swapper.take_swaps(pool)) {
      }
    });
    for (SwapState& state : tries) {
      if (!best.improves(state.cost() - best.cost())) continue;
      best = std::move(state);
      report(best, "a few medoids were moved at random, and swaps tried again", context);
    }
  }
  return best.medoids();
}

}  // namespace medoidlab
