#pragma once

#include "data/scaled_table.hpp"
#include "projection/map.hpp"
#include "run/context.hpp"

namespace medoidlab {

/// The first two principal components of the numeric and ordinal columns, as scaled and weighted. A missing cell
/// counts as its column's mean. Refuses a table with no such column.
Map pca(const ScaledTable& table, const Context& context);

}  // namespace medoidlab
