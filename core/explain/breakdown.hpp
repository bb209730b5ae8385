#pragma once

#include <vector>

#include "dataset/dataset.hpp"

namespace medoidlab {

/// What each column adds to the distance between two rows; NaN where they cannot be compared on it. The parts add up
/// to the distance, unless there are none. A Euclidean length is shared out in proportion to the squared differences,
/// and Chebyshev's goes to the first column with the largest.
std::vector<double> distance_parts(const Dataset& data, Row a, Row b);

}  // namespace medoidlab
