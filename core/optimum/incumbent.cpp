#include "optimum/incumbent.hpp"

namespace medoidlab {

Step improvement(const SwapState& state) {
  return {.kind = StepKind::keep,
          .text = "Medoids suggested by the lower bound, then improved by swaps",
          .medoids = state.medoids(),
          .cost = state.cost(),
          .accepted = true};
}

Incumbent::Incumbent(const SwapState& start, Work& work, const Context& context)
    : problem_(&start.problem()), work_(&work), context_(context), medoids_(start.medoids()), cost_(start.cost()) {}

void Incumbent::try_ranking(RowSpan ranking) {
  const Work pass = 2 * static_cast<Work>(problem_->size());
  SwapState state(*problem_, problem_->take_distinct(ranking), context_.silent());
  *work_ += pass * problem_->k;
  // Going once round the ranking without a swap settles it.
  for (std::size_t next = problem_->k, idle = 0; idle < ranking.size(); ++next, ++idle) {
    context_.checkpoint();
    const Swap swap = state.price(ranking[next % ranking.size()]);
    *work_ += pass;
    if (!state.improves(swap.change)) continue;
    state.apply(swap);
    *work_ += 4 * pass;
    idle = 0;
  }
  if (!clearly_less(state.cost(), cost_)) return;
  medoids_ = state.medoids();
  cost_ = state.cost();
  found_at_ = *work_;
  if (context_.tracing()) context_.emit(improvement(state));
}

}  // namespace medoidlab
