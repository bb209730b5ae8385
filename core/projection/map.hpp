#pragma once

#include <array>
#include <optional>
#include <vector>

#include "run/messages.hpp"

namespace medoidlab {

/// Across, then up: one value a row on each.
using Positions = std::array<std::vector<double>, 2>;

/// Rows placed on a plane. An axis that the rows do not need is all zeros.
struct Map {
  Positions positions = {};
  /// For PCA: each axis's share of the variance.
  std::optional<std::array<double, 2>> explained = {};
  std::vector<Note> notes = {};
};

}  // namespace medoidlab
