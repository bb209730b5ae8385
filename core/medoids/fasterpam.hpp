#pragma once

#include "medoids/swap_state.hpp"
#include "run/clustering.hpp"

namespace medoidlab {

/// Takes improving swaps eagerly until no allowed row offers one. Returns the cost before and after each pass.
std::vector<double> swap_until_settled(SwapState& state, const Context& context);

/// Schubert and Rousseeuw's FasterPAM from `start`. The result cannot be improved by any single swap.
Clustering fasterpam(const Problem& problem, RowSpan start, const Context& context);

/// `size` random rows below `population`, and the medoids too, in rising order. Sends a `sample` step.
Rows sample_with(RowSpan medoids, Row population, Row size, Random& random, const Context& context);

/// Swaps until settled on a random sample of about `size` rows.
Rows settle_on_sample(const Problem& problem, Rows start, Row size, Random& random, const Context& context);

/// Moves `start` to good medoids by swapping on growing samples, which leaves few swaps for the full table.
/// On a small table it returns `start`.
Rows settle_on_samples(const Problem& problem, Rows start, Random& random, const Context& context);

}  // namespace medoidlab
