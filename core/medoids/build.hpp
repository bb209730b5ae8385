#pragma once

#include "dataset/problem.hpp"

namespace medoidlab {

/// PAM's BUILD: the most central row, then each time the row that lowers the cost most.
Rows build_start(const Problem& problem, const Context& context);

}  // namespace medoidlab
