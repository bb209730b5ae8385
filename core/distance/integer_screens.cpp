#include <algorithm>
#include <cmath>
#include <cstdint>

#include "distance/kernel_pack.hpp"
#include "distance/screens.hpp"

namespace medoidlab {
namespace {

using namespace simd;

/// With rows no longer than this, a squared distance fits a signed 32-bit lane.
constexpr double kLongestRow = 23'000;
/// On narrower tables floats are as fast, and tighter.
constexpr int kLeastColumns = 4;

/// A cell holds two columns' 16-bit values. A row's last cell is its squared length.
using Cell = std::int32_t;
constexpr int kStride = Tiles<Cell>::kRows;

struct DotKernel {
  int pairs;
  float unit;
  float slack;

  HWY_FLATTEN void fill(const Cell* from, const Tiles<Cell>& tiles, Row first, std::span<float> out) const {
    const Tag<Cell> whole;
    const Tag<std::int16_t> halves;
    const int end = pairs * kStride;
    const auto own_square = splat(from[end]);
    const auto units = splat(unit);
    const auto slacks = splat(slack);
    tiles.sweep(first, out, [&](const Cell* tile, float* results) {
      Vector<Cell> dot[kVectorsPerTile] = {Zero(whole), Zero(whole), Zero(whole), Zero(whole)};
      for (int at = 0; at < end; at += kStride) {
        const auto x = BitCast(halves, splat(from[at]));
        each_vector([&](int i) {
          dot[i] = Add(dot[i], WidenMulPairwiseAdd(whole, x, BitCast(halves, load(tile + at + i * kLanes<Cell>))));
        });
      }
      each_vector([&](int i) {
        const auto square = Sub(Add(own_square, load(tile + end + i * kLanes<Cell>)), Add(dot[i], dot[i]));
        store(Sub(Mul(Sqrt(ConvertTo(Tag<float>(), square)), units), slacks), results + i * kLanes<float>);
      });
    });
  }
};

class IntegerScreens final : public ScreenSource {
 public:
  IntegerScreens(DotKernel kernel, Tiles<Cell> tiles) : kernel_(kernel), tiles_(std::move(tiles)) {}

  std::unique_ptr<Screen> pack(RowSpan rows) const override {
    return std::make_unique<KernelPack<float, Cell, DotKernel>>(kernel_, tiles_, rows);
  }

 private:
  DotKernel kernel_;
  Tiles<Cell> tiles_;
};

}  // namespace

std::unique_ptr<ScreenSource> integer_screens(const ScaledTable& table, const Layout& layout) {
  const int width = layout.width();
  if (layout.formula.distance != Distance::euclidean || layout.full_quantities_end < width || width < kLeastColumns) {
    return nullptr;
  }
  std::vector<double> centres;
  std::vector<double> squares(table.rows);
  for (int column = 0; column < width; ++column) {
    const std::vector<double>& cells = table.values[column];
    const double multiplier = layout.multiplier(column);
    const double centre = std::accumulate(cells.begin(), cells.end(), 0.0) / table.rows * multiplier;
    centres.push_back(centre);
    for (Row row = 0; row < table.rows; ++row) {
      const double offset = cells[row] * multiplier - centre;
      squares[row] += offset * offset;
    }
  }
  const double longest = std::sqrt(std::ranges::max(squares));
  if (longest < kLeastScreenedSpread || longest > kMostScreenedSpread) return nullptr;

  const int pairs = (width + 1) / 2;
  const double per_unit = kLongestRow / longest;
  Tiles<Cell> tiles(table.rows, pairs + 1);
  std::vector<double> errors(table.rows);
  for (int column = 0; column < width; ++column) {
    const double* cells = table.values[column].data();
    const double multiplier = layout.multiplier(column);
    const double centre = centres[column];
    for (Row row = 0; row < table.rows; ++row) {
      const double exact = (cells[row] * multiplier - centre) * per_unit;
      const double rounded = std::nearbyint(exact);
      const auto value = static_cast<Cell>(rounded);
      errors[row] += (exact - rounded) * (exact - rounded);
      Cell* packed = tiles.row(row);
      packed[column / 2 * kStride] |=
          static_cast<Cell>((static_cast<std::uint32_t>(value) & 0xffffU) << (column % 2 * 16));
      packed[pairs * kStride] += value * value;
    }
  }
  // Rounding moved each of the two rows by no more than the largest error; the margins cover the float steps.
  const double slack = (2 * std::sqrt(std::ranges::max(errors)) + 0.05) / per_unit;
  return std::make_unique<IntegerScreens>(DotKernel{pairs, static_cast<float>(1 / per_unit), static_cast<float>(slack)},
                                          std::move(tiles));
}

}  // namespace medoidlab
