#pragma once

#include <string>

#include "run/row.hpp"

namespace medoidlab {

/// Past this many rows, a method that looks at every pair would run for many minutes.
inline constexpr Row kMostPairedRows = 100'000;

/// Refuses work that would not fit the engine's 32-bit heap. `instead` is a sentence that names a method that fits.
void require_memory(const std::string& method, Row rows, double bytes, const std::string& instead);

/// Refuses more than `most` rows to a method whose time grows with their square.
void require_rows(const std::string& method, Row rows, Row most, const std::string& instead);

}  // namespace medoidlab
