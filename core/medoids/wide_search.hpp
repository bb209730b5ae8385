#pragma once

#include "dataset/problem.hpp"

namespace medoidlab {

/// The work of pricing one candidate against one row, in the units of the budgets of `auto`.
inline double pair_work(const Problem& problem) { return problem.distance().effort() + 8; }

/// Looks for better medoids than `start` on a table of some thousands of rows, within a fixed amount of work.
/// Many starts are settled on samples. The rows that they find make a pool, small enough to search again and again
/// against all rows. The result costs no more than `start`, but rows outside the pool may still improve it.
Rows wide_search(const Problem& problem, RowSpan start, const Context& context);

}  // namespace medoidlab
