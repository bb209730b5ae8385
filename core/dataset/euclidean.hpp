#pragma once

#include <algorithm>

#include "dataset/dataset.hpp"

namespace medoidlab {

/// Whether rows are points and distances straight lines: Euclidean, over quantities with no gaps.
inline bool is_euclidean_space(const Dataset& data) {
  if (!data.table || data.formula.distance != Distance::euclidean) return false;
  const auto is_quantity = [](const FittedColumn& column) { return column.kind == Kind::quantity; };
  return std::ranges::all_of(data.table->columns, is_quantity) && data.distance->is_metric();
}

}  // namespace medoidlab
