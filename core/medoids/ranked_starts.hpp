#pragma once

#include "dataset/problem.hpp"

namespace medoidlab {

/// Park and Jun's start: the k rows with the least v, a row's share of each other row's total distance, summed.
/// Refuses identical rows, which would leave a cluster empty.
Rows sfkm_start(const Problem& problem, const Context& context);

/// k distinct rows evenly spaced in order of purity, a row's largest value over its sum. Refuses negative values.
Rows purity_start(const Problem& problem, const Context& context);

}  // namespace medoidlab
