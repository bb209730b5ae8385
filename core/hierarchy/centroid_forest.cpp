#include "hierarchy/centroid_forest.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>
#include <vector>

#include "distance/squared.hpp"
#include "distance/tiles.hpp"
#include "hierarchy/sharing.hpp"
#include "means/points.hpp"

namespace medoidlab {
namespace {

using namespace simd;

/// Means are searched as 16-bit integers, two to a cell, with minus half the squared length in a last cell. Only the
/// few that might be the nearest are then measured exactly.
class CentroidForest final : public Forest {
 public:
  CentroidForest(const Points& points, Linkage linkage, const Context& context)
      : Forest(points.size()),
        context_(context),
        is_ward_(linkage == Linkage::ward),
        width_(points.width()),
        pairs_((width_ + 1) / 2),
        per_unit_(kLongest * points.shrink()),
        means_(points.as_centres(names())),
        coarse_(points.size(), pairs_ + 1),
        lightness_(points.size() + kTile, kEmpty) {
    for (Row slot = 0; slot < slot_count(); ++slot) coarsen(slot, 1);
  }

 private:
  using Cell = std::int32_t;

  static constexpr Row kTile = Tiles<Cell>::kRows;
  /// No mean is longer than this, so a squared distance fits a cell.
  static constexpr double kLongest = 23'000;
  static constexpr float kEmpty = -std::numeric_limits<float>::infinity();
  static constexpr Row kCellsPerPiece = 40'000;

  double* mean(Row slot) { return &means_[static_cast<std::size_t>(slot) * width_]; }

  /// A distance is the squared gap between two means over the sum of their clusters' lightness.
  double lightness(double size) const { return is_ward_ ? 0.5 / size : 0.5; }

  double between(Row a, Row b) {
    return squared_distance(mean(a), mean(b), width_) / (lightness(sizes()[a]) + lightness(sizes()[b]));
  }

  void coarsen(Row slot, double size) {
    Cell* const cells = coarse_.row(slot);
    for (int pair = 0; pair <= pairs_; ++pair) cells[pair * kTile] = 0;
    for (int column = 0; column < width_; ++column) {
      const auto value = static_cast<Cell>(std::nearbyint(mean(slot)[column] * per_unit_));
      cells[column / 2 * kTile] |=
          static_cast<Cell>((static_cast<std::uint32_t>(value) & 0xffffU) << (column % 2 * 16));
      cells[pairs_ * kTile] -= value * value;
    }
    cells[pairs_ * kTile] /= 2;
    lightness_[slot] = static_cast<float>(lightness(size));
  }

  Neighbour search(Row slot, Row first) override {
    const Row start = first - first % kTile;
    const Row grain = share_of_each_thread(slot_count() - start, kCellsPerPiece / (pairs_ + 3), context_);
    found_.assign((slot_count() - start) / grain + 1, {});
    context_.parallel_for(slot_count() - start, grain, [&](Row begin, Row end) {
      found_[begin / grain] = search_tiles(slot, first, start + begin, start + end);
    });
    return std::ranges::min(found_, {}, &Neighbour::distance);
  }

  HWY_FLATTEN Neighbour search_tiles(Row slot, Row first, Row begin, Row end) {
    const Cell* const own = coarse_.row(slot);
    const int last = pairs_ * kTile;
    // Minus half a squared gap is the dot product plus the two last cells. Rounding moves a gap g by at most the root
    // of the width w, and (g + √w)² is below 1.02 g² + 101 w. The 256 covers the floats.
    const double allowance = own[last] + 51.0 * width_ + 256;
    auto bar = splat(std::numeric_limits<float>::infinity());
    auto least = Neg(bar);
    const float* const lightnesses = lightness_.data();

    Neighbour best;
    const Cell* tile = coarse_.row(begin);
    for (Row at = begin; at < end && best.distance > 0; at += kTile, tile += last + kTile) {
      const Tag<std::int16_t> halves;
      Vector<Cell> dots[kVectorsPerTile];
      each_vector([&](int i) { dots[i] = load(tile + last + i * kLanes<Cell>); });
      for (int cell = 0; cell < last; cell += kTile) {
        const auto pair = BitCast(halves, splat(own[cell]));
        each_vector([&](int i) {
          const auto others = BitCast(halves, load(tile + cell + i * kLanes<Cell>));
          dots[i] = Add(dots[i], WidenMulPairwiseAdd(Tag<Cell>(), pair, others));
        });
      }
      const auto may_win = [&](int i) {
        return Ge(ConvertTo(Tag<float>(), dots[i]), Sub(least, Mul(bar, load(lightnesses + at + i * kLanes<Cell>))));
      };
      if (AllFalse(Tag<float>(), Or(Or(may_win(0), may_win(1)), Or(may_win(2), may_win(3))))) continue;

      std::uint64_t lanes = 0;
      each_vector([&](int i) { lanes |= BitsFromMask(Tag<float>(), may_win(i)) << (i * kLanes<Cell>); });
      for (; lanes != 0; lanes &= lanes - 1) {
        const Row other = at + std::countr_zero(lanes);
        const double distance = other < first || other == slot ? kInfinity : between(slot, other);
        if (distance < best.distance) best = {other, distance};
      }
      const double to_beat = 0.51 * best.distance * per_unit_ * per_unit_;
      bar = splat(static_cast<float>(to_beat));
      least = splat(static_cast<float>(-allowance - to_beat * lightness_[slot]));
    }
    return best;
  }

  std::span<const double> measure(Row slot) override {
    line_.resize(slot_count());
    context_.parallel_for(slot_count(), 1 + kCellsPerPiece / width_, [&](Row begin, Row end) {
      for (Row other = begin; other < end; ++other) line_[other] = between(slot, other);
    });
    line_[slot] = kInfinity;
    return line_;
  }

  void combine(Row kept, Row emptied) override {
    const double size = sizes()[kept] + sizes()[emptied];
    const double share = sizes()[emptied] / size;
    for (int column = 0; column < width_; ++column) {
      mean(kept)[column] += share * (mean(emptied)[column] - mean(kept)[column]);
    }
    coarsen(kept, size);
    lightness_[emptied] = kEmpty;
  }

  void renumber(RowSpan kept) override {
    for (Row slot = 0; slot < slot_count(); ++slot) {
      if (kept[slot] != slot) std::copy_n(mean(kept[slot]), width_, mean(slot));
    }
    coarse_ = coarse_.subset(kept);
    lightness_ = gather(lightness_, kept);
    lightness_.resize(kept.size() + kTile, kEmpty);
  }

  const Context& context_;
  bool is_ward_;
  int width_;
  int pairs_;
  double per_unit_;
  /// Slot by slot.
  std::vector<double> means_;
  Tiles<Cell> coarse_;
  /// `kEmpty` fails every test, for empty slots and past the last.
  std::vector<float> lightness_;
  std::vector<Neighbour> found_;
  std::vector<double> line_;
};

}  // namespace

std::unique_ptr<Forest> centroid_forest(const ScaledTable& table, Linkage linkage, const Context& context) {
  return std::make_unique<CentroidForest>(Points(table, all_rows(table.rows)), linkage, context);
}

}  // namespace medoidlab
