#pragma once

#include <vector>

#include "run/context.hpp"
#include "validity/contingency.hpp"

namespace medoidlab {

/// For each cluster its class, or -1, in the one-to-one matching that puts the most rows in their class's cluster.
std::vector<int> best_matching(const Contingency& table, const Context& context);

}  // namespace medoidlab
