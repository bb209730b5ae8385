#pragma once

#include <algorithm>
#include <vector>

#include "distance/dissimilarity.hpp"

namespace medoidlab {

/// How many rows stay in the cache while several others are measured against them.
inline Row cached_rows(const Dissimilarity& distance) {
  constexpr Row kCachedCells = 1 << 15;
  return std::clamp(kCachedCells / std::max(1, distance.effort()) / kTileRows * kTileRows, kTileRows, kBlockRows);
}

/// Fills `out`, one row after another, with the values from each of `from` to all the rows of `pack`.
template <class Value>
void fill_rows(const RowPack<Value>& pack, RowSpan from, Row block, std::span<Value> out) {
  const auto width = static_cast<Row>(out.size() / from.size());
  for (Row first = 0; first < width; first += block) {
    const Row count = std::min(block, width - first);
    for (std::size_t i = 0; i < from.size(); ++i) pack.fill(from[i], first, out.subspan(i * width + first, count));
  }
}

/// All distances among a few rows, row by row, in units of the greatest so that they can be squared safely.
struct DistanceSquare {
  Row size;
  std::vector<double> values;
  double unit = 1;

  DistanceSquare(const Dissimilarity& distance, RowSpan rows, const Context& context);

  std::span<const double> operator[](Row row) const { return std::span(values).subspan(row * size, size); }
};

}  // namespace medoidlab
