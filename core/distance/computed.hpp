#pragma once

#include <memory>

#include "data/scaled_table.hpp"
#include "distance/dissimilarity.hpp"
#include "distance/formula.hpp"

namespace medoidlab {

/// Distances worked out from the table whenever they are asked for, in memory linear in its size.
std::shared_ptr<const Dissimilarity> computed_distances(std::shared_ptr<const ScaledTable> table, Formula formula);

}  // namespace medoidlab
