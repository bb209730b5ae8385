#pragma once

#include <array>

#include "run/row.hpp"

namespace medoidlab {

/// Adds `values[begin]` to `values[end - 1]` in eight lanes. The order is fixed by the code, so the loop vectorises
/// and still gives the same bits on every machine.
inline double lane_sum(const double* values, Row begin, Row end) {
  constexpr Row kLanes = 8;
  std::array<double, kLanes> lanes{};
  for (; begin + kLanes <= end; begin += kLanes) {
    for (Row lane = 0; lane < kLanes; ++lane) lanes[lane] += values[begin + lane];
  }
  double sum = 0;
  for (; begin < end; ++begin) sum += values[begin];
  for (const double lane : lanes) sum += lane;
  return sum;
}

}  // namespace medoidlab
