#pragma once

#include "dataset/problem.hpp"

namespace medoidlab {

/// Looks beyond the swap-optimal medoids `start` for cheaper ones, within a fixed amount of work, and stops early once
/// a bound proves them best. The result is swap-optimal too and costs no more. Meant for up to about 1,000 rows.
Rows deep_search(const Problem& problem, RowSpan start, const Context& context);

}  // namespace medoidlab
