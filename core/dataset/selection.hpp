#pragma once

#include <vector>

#include "dataset/dataset.hpp"

namespace medoidlab {

/// The rows of the table that the user has not excluded.
Rows included_rows(const Table& table);

/// Cuts the table down to the rows and columns that can tell rows apart, and notes what it leaves out.
/// Returns the kept rows' former positions.
Rows keep_usable(Table& table, bool drop_incomplete, std::vector<Note>& notes);

}  // namespace medoidlab
