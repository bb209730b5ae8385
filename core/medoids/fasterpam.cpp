#include "medoids/fasterpam.hpp"

#include <algorithm>
#include <cmath>

#include "medoids/assign.hpp"
#include "medoids/batch_swapper.hpp"

namespace medoidlab {
namespace {

/// Up to this size candidates are priced one by one, as in the paper; past it, in batches.
constexpr Row kSmall = 256;

std::vector<double> swap_one_by_one(SwapState& state, const Context& context) {
  const Rows candidates = state.problem().candidates();
  std::vector<double> history{state.cost()};
  for (std::size_t unchanged = 0; unchanged < candidates.size(); history.push_back(state.cost())) {
    for (auto row = candidates.begin(); row != candidates.end() && unchanged < candidates.size(); ++row) {
      const Swap swap = state.price(*row);
      const bool accepted = state.improves(swap.change);
      if (context.tracing() && std::isfinite(swap.change)) context.emit(state.describe(swap, accepted));
      if (accepted) state.apply(swap);
      unchanged = accepted ? 1 : unchanged + 1;
    }
    context.checkpoint();
  }
  return history;
}

/// The allowed rows, less duplicates, in a fixed order that mixes up a sorted file.
Rows mixed_candidates(const Problem& problem) {
  Rows candidates = problem.candidates();
  if (problem.data.table) {
    const Rows first = first_duplicates(*problem.data.table);
    std::erase_if(candidates, [&](Row row) { return first[row] != row && problem.allowed[first[row]]; });
  }
  Random(0).shuffle(candidates);
  return candidates;
}

std::vector<double> swap_in_batches(SwapState& state, const Context& context) {
  constexpr Row kLeastBatch = 32;
  const Rows candidates = mixed_candidates(state.problem());
  const auto count = static_cast<Row>(candidates.size());
  std::vector<double> history{state.cost()};
  BatchSwapper swapper(state, context);
  swapper.settle_nearby(candidates);
  // Batches are small while swaps are frequent, and grow while none is found.
  Row batch = kLeastBatch;
  for (Row unchanged = 0; unchanged < count; history.push_back(state.cost())) {
    for (Row next = 0; next < count && unchanged < count;) {
      context.progress("Trying swaps", static_cast<double>(unchanged) / count);
      const Row size = std::min({batch, count - next, count - unchanged});
      if (swapper.take_swaps(RowSpan(candidates).subspan(next, size))) {
        swapper.settle_nearby(candidates);
        unchanged = 0;
        batch = kLeastBatch;
      } else {
        unchanged += size;
        batch = std::min(2 * batch, 16 * kLeastBatch);
      }
      next += size;
    }
  }
  return history;
}

}  // namespace

std::vector<double> swap_until_settled(SwapState& state, const Context& context) {
  return state.problem().size() <= kSmall ? swap_one_by_one(state, context) : swap_in_batches(state, context);
}

Clustering fasterpam(const Problem& problem, RowSpan start, const Context& context) {
  SwapState state(problem, start, context);
  context.emit({.kind = StepKind::assign, .medoids = state.medoids(), .cost = state.cost()});
  std::vector<double> history = swap_until_settled(state, context);
  Clustering result = assign(problem.distance(), state.medoids(), context);
  result.iterations = static_cast<int>(history.size()) - 1;
  result.history = std::move(history);
  result.history.back() = result.cost;
  return result;
}

Rows sample_with(RowSpan medoids, Row population, Row size, Random& random, const Context& context) {
  Rows rows = random.sample(population, size);
  rows.insert(rows.end(), medoids.begin(), medoids.end());
  std::ranges::sort(rows);
  rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
  if (context.tracing()) {
    context.emit({.kind = StepKind::sample, .rows = rows, .values = {static_cast<double>(rows.size())}});
  }
  return rows;
}

Rows settle_on_sample(const Problem& problem, Rows start, Row size, Random& random, const Context& context) {
  const Rows rows = sample_with(start, problem.size(), size, random, context);
  Problem sample = problem.subset(rows, start, context);
  if (sample.size() <= kSmall) sample.data = sample.data.stored_if_faster(3, context);
  SwapState state(sample, start, context);
  swap_until_settled(state, context.within(rows));
  return gather(rows, state.medoids());
}

Rows settle_on_samples(const Problem& problem, Rows start, Random& random, const Context& context) {
  constexpr Row kGrowth = 4;
  const Row least = std::max(128, 10 * problem.k);
  std::vector<Row> sizes;
  for (Row size = problem.size() / kGrowth; size >= least; size /= kGrowth) sizes.push_back(size);
  for (auto size = sizes.rbegin(); size != sizes.rend(); ++size) {
    start = settle_on_sample(problem, std::move(start), *size, random, context);
  }
  return start;
}

}  // namespace medoidlab
