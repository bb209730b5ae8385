#pragma once

#include "distance/simd.hpp"

namespace medoidlab {

/// The squared Euclidean distance between two points whose coordinates lie side by side.
inline double squared_distance(const double* a, const double* b, int width) {
  using namespace simd;
  auto sums = splat(0.0);
  for (int column = 0; column + 1 < width; column += 2) {
    const auto gap = Sub(load(a + column), load(b + column));
    sums = Add(sums, Mul(gap, gap));
  }
  const double last = width % 2 == 0 ? 0 : a[width - 1] - b[width - 1];
  return ReduceSum(Tag<double>(), sums) + last * last;
}

}  // namespace medoidlab
