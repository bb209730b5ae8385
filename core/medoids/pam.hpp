#pragma once

#include "dataset/problem.hpp"
#include "run/clustering.hpp"

namespace medoidlab {

/// Methods that price every swap again and again take no more rows than this.
inline constexpr Row kMostSwappedRows = 50'000;

/// Kaufman and Rousseeuw's PAM: from the `chosen` rows, or BUILD if there are none, takes the best of all swaps until
/// none lowers the cost. Ties fall as in R's `pam`.
Clustering pam(const Problem& problem, RowSpan chosen, const Context& context);

}  // namespace medoidlab
