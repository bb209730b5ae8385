#pragma once

#include <cstdint>
#include <limits>
#include <numeric>
#include <span>
#include <vector>

namespace medoidlab {

/// A row's position, from 0. Products of two rows overflow it, and `size_t` too in WebAssembly: use `int64_t`.
using Row = std::int32_t;
using Rows = std::vector<Row>;
using RowSpan = std::span<const Row>;

inline constexpr Row kNoRow = -1;
inline constexpr double kMissing = std::numeric_limits<double>::quiet_NaN();
inline constexpr double kInfinity = std::numeric_limits<double>::infinity();

inline Rows all_rows(Row count) {
  Rows rows(count);
  std::iota(rows.begin(), rows.end(), 0);
  return rows;
}

/// `values[i]` for each i in `positions`.
template <class Values>
auto gather(const Values& values, RowSpan positions) {
  std::vector<typename Values::value_type> picked(positions.size());
  for (std::size_t i = 0; i < positions.size(); ++i) picked[i] = values[positions[i]];
  return picked;
}

/// Distances and costs this close, relatively, are tied, and the earlier choice wins.
inline constexpr double kTie = 1e-12;

/// For values that are not negative.
inline bool clearly_less(double a, double b) { return a < b * (1 - kTie); }

}  // namespace medoidlab
