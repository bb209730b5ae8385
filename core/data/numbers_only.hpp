#pragma once

#include <string>

#include "data/scaled_table.hpp"

namespace medoidlab {

/// Refuses a table with categories, ordered ones too. `reason` opens the message: what the method does with values.
void require_numbers(const ScaledTable& table, const std::string& reason);

}  // namespace medoidlab
