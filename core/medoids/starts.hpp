#pragma once

#include "dataset/problem.hpp"

namespace medoidlab {

/// k allowed rows at random, no two at distance 0.
Rows random_start(const Problem& problem, Random& random, const Context& context);

/// The user's rows, or a random start if there are none. Refuses rows that cannot be medoids together.
Rows chosen_or_random_start(const Problem& problem, RowSpan chosen, const Context& context);

/// Random rows, each drawn in proportion to its distance from those before. It sends no step.
Rows spread_start(const Problem& problem, Random& random);

}  // namespace medoidlab
