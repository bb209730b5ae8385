#pragma once

#include <optional>
#include <utility>

#include "data/scaled_table.hpp"
#include "distance/formula.hpp"

namespace medoidlab {

/// Two rows that share no column, if there are any among the emptiest.
std::optional<std::pair<Row, Row>> find_disjoint_pair(const ScaledTable& table);

/// The distance for such rows: the mean over a sample of pairs that does not depend on the order of the file.
double typical_distance(const ScaledTable& table, Distance distance);

}  // namespace medoidlab
