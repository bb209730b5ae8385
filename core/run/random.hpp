#pragma once

#include <cstdint>
#include <span>
#include <utility>

#include "run/row.hpp"

namespace medoidlab {

/// SplitMix64's finaliser: spreads any change of the input over all bits.
constexpr std::uint64_t mix_bits(std::uint64_t x) {
  x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9ULL;
  x = (x ^ (x >> 27)) * 0x94d049bb133111ebULL;
  return x ^ (x >> 31);
}

/// The standard distributions and `std::shuffle` differ between libraries; these give the same draws everywhere.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(mix_bits(seed)) {}

  std::uint64_t next() { return mix_bits(state_ += 0x9e3779b97f4a7c15ULL); }

  /// From 0 to `count` - 1.
  Row below(Row count) { return static_cast<Row>(((next() >> 32) * static_cast<std::uint64_t>(count)) >> 32); }

  /// In [0, 1).
  double uniform() { return static_cast<double>(next() >> 11) * 0x1p-53; }

  /// Close to standard normal.
  double normal();

  template <class Values>
  void shuffle(Values& values) {
    for (auto i = static_cast<Row>(values.size()); i > 1; --i) std::swap(values[i - 1], values[below(i)]);
  }

  /// `count` different rows below `population` (all of them if there are fewer), in rising order.
  Rows sample(Row population, Row count);

 private:
  std::uint64_t state_;
};

}  // namespace medoidlab
