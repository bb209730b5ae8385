#pragma once

#include <span>

#include "run/row.hpp"

namespace medoidlab {

/// The first position, from `first` on, with the least sum of value and penalty. `kNoRow` if no sum is finite.
Row position_of_least(std::span<const double> values, std::span<const double> penalties, Row first = 0);

}  // namespace medoidlab
