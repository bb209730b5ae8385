#pragma once

#include <vector>

#include "dataset/dataset.hpp"

namespace medoidlab {

/// For each of `members`, a value that its total distance to them all is sure not to be below, from no pass over pairs.
/// Empty unless the rows are points in Euclidean space, and many more than the columns.
std::vector<double> moment_floors(const Dataset& data, RowSpan members, const Context& context);

}  // namespace medoidlab
