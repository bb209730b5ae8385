#pragma once

#include <optional>
#include <span>

#include "distance/dissimilarity.hpp"
#include "projection/map.hpp"

namespace medoidlab {

/// How far a map can be believed. A measure is absent where it has no meaning.
struct Faithfulness {
  /// Between pairs' distances on the map and their true distances.
  std::optional<double> correlation = {};
  /// Venna and Kaski's, over ten neighbours. Rows at equal true distances share the best of their ranks.
  std::optional<double> trustworthiness = {};
  /// How many rows were measured: a sample of a big table.
  Row rows = 0;
};

Faithfulness measure_faithfulness(const Dissimilarity& distance, const Positions& positions, const Context& context);

/// Pearson's, over the places where `a` is not missing. Absent if either does not vary.
std::optional<double> correlation(std::span<const double> a, std::span<const double> b);

}  // namespace medoidlab
