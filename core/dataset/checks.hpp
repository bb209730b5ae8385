#pragma once

#include "dataset/dataset.hpp"

namespace medoidlab {

/// Refuses cells, weights and levels that no distance could use. `rows` are the rows that are not excluded.
void check_column(const Column& column, Row table_rows, RowSpan rows);

/// Refuses a matrix that is not one of distances among `rows`, and evens out asymmetry that is only rounding.
void check_matrix(Table& table, RowSpan rows);

}  // namespace medoidlab
