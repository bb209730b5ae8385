#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "distance/simd.hpp"
#include "run/row.hpp"

namespace medoidlab {

/// Rows in groups that fill a few vectors, each group column by column: a kernel reads them in one forward sweep.
template <class Cell>
class Tiles {
 public:
  static constexpr Row kRows = simd::kVectorsPerTile * simd::kLanes<Cell>;

  Tiles() = default;
  Tiles(Row rows, int width)
      : width_(width), cells_(static_cast<std::size_t>((rows + kRows - 1) / kRows) * kRows * width) {}

  /// A row's first cell. The others follow `kRows` apart.
  Cell* row(Row row) { return &cells_[offset(row)]; }
  const Cell* row(Row row) const { return &cells_[offset(row)]; }

  Tiles subset(RowSpan rows) const {
    Tiles part(static_cast<Row>(rows.size()), width_);
    for (Row i = 0; i < std::ssize(rows); ++i) {
      const Cell* from = row(rows[i]);
      Cell* to = part.row(i);
      for (int column = 0; column < width_; ++column) to[column * kRows] = from[column * kRows];
    }
    return part;
  }

  /// Fills `out` for the rows from `first` on. `kernel(tile, results)` gives the results of one whole tile.
  template <class Result, class Kernel>
  HWY_INLINE void sweep(Row first, std::span<Result> out, Kernel kernel) const {
    Row skipped = first % kRows;
    const Cell* tile = cells_.data() + offset(first - skipped);
    Result* next = out.data();
    Result partial[kRows];
    for (auto left = static_cast<Row>(out.size()); left > 0; tile += width_ * kRows) {
      const Row count = std::min(left, kRows - skipped);
      kernel(tile, count == kRows ? next : partial);
      if (count < kRows) {
        for (Row i = 0; i < count; ++i) next[i] = partial[skipped + i];
      }
      next += count;
      left -= count;
      skipped = 0;
    }
  }

 private:
  std::size_t offset(Row row) const { return static_cast<std::size_t>(row / kRows) * kRows * width_ + row % kRows; }

  int width_ = 0;
  std::vector<Cell> cells_;
};

}  // namespace medoidlab
