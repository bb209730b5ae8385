#pragma once

#include <span>

#include "run/row.hpp"

namespace medoidlab {

/// The positions of the values that are not missing, by rising value and then by position. Linear time.
Rows sorted_rows(std::span<const double> values);

}  // namespace medoidlab
