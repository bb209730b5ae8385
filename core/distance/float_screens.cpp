#include <algorithm>
#include <cmath>

#include "distance/kernel.hpp"
#include "distance/kernel_pack.hpp"
#include "distance/screens.hpp"

namespace medoidlab {
namespace {

constexpr double kFloatRounding = 0x1p-23;

class FloatScreens final : public ScreenSource {
 public:
  FloatScreens(const Layout& layout, Tiles<float> tiles, double slack)
      : kernel_(layout, static_cast<float>(1 - (layout.width() + 8) * 2 * kFloatRounding), static_cast<float>(slack)),
        tiles_(std::move(tiles)) {}

  std::unique_ptr<Screen> pack(RowSpan rows) const override {
    return std::make_unique<KernelPack<float, float, Kernel<float>>>(kernel_, tiles_, rows);
  }

 private:
  Kernel<float> kernel_;
  Tiles<float> tiles_;
};

/// The distance between two rows that differ by 1 in every quantity, or more than that.
double unit_distance(const Layout& layout) {
  switch (layout.formula.distance) {
    case Distance::gower:
    case Distance::matching:
      return 1;
    case Distance::euclidean:
      return std::sqrt(layout.quantity_weight);
    default:
      return layout.quantity_weight;
  }
}

}  // namespace

std::unique_ptr<ScreenSource> float_screens(const ScaledTable& table, const Layout& layout) {
  if (layout.formula.distance == Distance::canberra) return nullptr;
  Tiles<float> tiles(table.rows, layout.width());
  double widest = 0;
  for (int position = 0; position < layout.width(); ++position) {
    const std::vector<double>& cells = table.values[layout.columns[position]];
    const Extent extent = extent_of(cells);
    const bool is_quantity = position < layout.quantities_end;
    if (extent.count > 0 && std::max(-extent.min, extent.max) * layout.multiplier(position) > kMostScreenedSpread) {
      return nullptr;
    }
    if (is_quantity) widest = std::max(widest, extent.range());
    // Centring keeps the rounding in proportion to the column's range.
    const double multiplier = layout.multiplier(position);
    const double centre = is_quantity ? (extent.min + extent.max) / 2 * multiplier : 0;
    for (Row row = 0; row < table.rows; ++row) {
      tiles.row(row)[position * Tiles<float>::kRows] = static_cast<float>(cells[row] * multiplier - centre);
    }
  }
  const double spread = widest * unit_distance(layout);
  if (layout.quantities_end > 0 && spread < kLeastScreenedSpread) return nullptr;
  return std::make_unique<FloatScreens>(layout, std::move(tiles), spread * kFloatRounding);
}

}  // namespace medoidlab
