#pragma once

#include <span>
#include <vector>

#include "data/scaled_table.hpp"
#include "distance/squared.hpp"
#include "distance/tiles.hpp"

namespace medoidlab {

/// Complete rows as points whose plain Euclidean distance is the table's weighted one. Each is held exactly, and
/// roughly: in floats, shrunk to lie within 1 of the first row.
class Points {
 public:
  static constexpr Row kTile = Tiles<float>::kRows;

  Points(const ScaledTable& table, RowSpan rows);

  Row size() const { return size_; }
  int width() const { return static_cast<int>(origin_.size()); }

  const double* exact(Row row) const { return &exact_[static_cast<std::size_t>(row) * width()]; }
  /// The points one after another, as centres are held.
  std::vector<double> as_centres(RowSpan rows) const;
  /// To the values of the scaled table, and back.
  std::vector<double> as_scaled_rows(std::span<const double> centres) const;
  std::vector<double> from_scaled_rows(std::span<const double> values) const;

  const Tiles<float>& rough() const { return rough_; }
  std::vector<float> roughen(std::span<const double> centres) const;
  /// What a distance is multiplied by among the rough points.
  double shrink() const { return shrink_; }
  /// More than rounding can change the difference between two rough distances.
  float slack() const { return static_cast<float>(width() + 16) * 0x1p-23F; }

  double square_to(Row row, const double* point) const { return squared_distance(exact(row), point, width()); }

 private:
  Row size_;
  std::vector<double> origin_;
  std::vector<double> stretch_;
  std::vector<double> exact_;
  Tiles<float> rough_;
  double shrink_ = 1;
};

/// The squared distances from the rows of a rough tile to a rough centre.
HWY_INLINE void squares_to(const float* centre, const float* tile, int width, simd::Vector<float>* squares) {
  using namespace simd;
  each_vector([&](int i) { squares[i] = splat(0.0F); });
  for (int column = 0; column < width; ++column, tile += Points::kTile) {
    const auto value = splat(centre[column]);
    each_vector([&](int i) {
      const auto gap = Sub(load(tile + i * kLanes<float>), value);
      squares[i] = Add(squares[i], Mul(gap, gap));
    });
  }
}

}  // namespace medoidlab
