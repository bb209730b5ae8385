#pragma once

#include <hwy/highway.h>

/// Vectors are 128 bits wide everywhere, as in WebAssembly, so that sums are taken in one order on every machine.
/// Avoid `MulAdd` and its kin: they fuse on some machines only.
namespace medoidlab::simd {

using namespace hwy::HWY_NAMESPACE;

template <class Number>
using Tag = Full128<Number>;

template <class Number>
using Vector = Vec<Tag<Number>>;

template <class Number>
inline constexpr int kLanes = 16 / sizeof(Number);

/// Loops over tiles keep this many vectors in flight, which hides the latency of each addition.
inline constexpr int kVectorsPerTile = 4;

template <class Number>
HWY_INLINE Vector<Number> load(const Number* from) {
  return LoadU(Tag<Number>(), from);
}

template <class Number>
HWY_INLINE void store(Vector<Number> vector, Number* to) {
  StoreU(vector, Tag<Number>(), to);
}

template <class Number>
HWY_INLINE Vector<Number> splat(Number value) {
  return Set(Tag<Number>(), value);
}

/// Calls `step` with 0 to `kVectorsPerTile` - 1, unrolled.
template <class Step>
HWY_INLINE void each_vector(Step step) {
  step(0);
  step(1);
  step(2);
  step(3);
}

}  // namespace medoidlab::simd
