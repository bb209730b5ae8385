#pragma once

#include <utility>
#include <vector>

#include "run/clustering.hpp"

namespace medoidlab {

/// Gives a result its cost at the start and after each iteration. The last is made the result's own, to the bit.
inline Clustering with_history(Clustering result, std::vector<double> history) {
  history.back() = result.cost;
  result.iterations = static_cast<int>(history.size()) - 1;
  result.history = std::move(history);
  return result;
}

}  // namespace medoidlab
