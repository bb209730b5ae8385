#pragma once

#include <array>

#include "distance/simd.hpp"

namespace medoidlab {

/// A position or a force in t-SNE. Single precision is ample for a picture, and twice as fast.
struct Point {
  float x = 0;
  float y = 0;
};

using Floats = simd::Vector<float>;
inline constexpr int kFloatLanes = simd::kLanes<float>;

/// Highway's own reduction adds in an order that differs between machines.
HWY_INLINE float sum_of_lanes(Floats vector) {
  std::array<float, kFloatLanes> lanes;
  simd::store(vector, lanes.data());
  return (lanes[0] + lanes[1]) + (lanes[2] + lanes[3]);
}

/// `weight` times Student's kernel, 1 / (1 + d²).
HWY_INLINE Floats weighted_kernel(Floats weight, Floats across, Floats up) {
  return weight / (simd::splat(1.0F) + across * across + up * up);
}

}  // namespace medoidlab
