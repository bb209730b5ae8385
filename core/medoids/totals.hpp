#pragma once

#include <vector>

#include "dataset/dataset.hpp"

namespace medoidlab {

/// For each of `members`, its total distance to them all; infinity for one that is not `wanted`, or that is sure not
/// to have the least total among those that are. With `keep_all`, every wanted total is worked out.
std::vector<double> least_totals(const Dataset& data, RowSpan members, std::span<const char> wanted, bool keep_all,
                                 const Context& context);

}  // namespace medoidlab
