#pragma once

#include "dataset/dataset.hpp"

namespace medoidlab::testing {

/// The distance between two rows, straight from its definition.
double naive_distance(const Dataset& data, Row a, Row b);

}  // namespace medoidlab::testing
