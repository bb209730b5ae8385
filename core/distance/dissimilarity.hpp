#pragma once

#include <memory>
#include <span>

#include "run/context.hpp"
#include "run/row.hpp"

namespace medoidlab {

class ColumnSums;

/// Blocks run fastest when they start and end on a multiple of this.
inline constexpr Row kTileRows = 16;
/// A block of this many distances hides the cost of the virtual call and stays in the fastest cache.
inline constexpr Row kBlockRows = 512;

/// Chosen rows of a dissimilarity, laid out for fast blocks. It must not outlive the dissimilarity.
template <class Value>
class RowPack {
 public:
  virtual ~RowPack() = default;
  /// From the dissimilarity's row `from` to the packed rows at `first`, `first + 1` and so on, as far as `out` goes.
  virtual void fill(Row from, Row first, std::span<Value> out) const = 0;
};

/// Exact distances.
using Pack = RowPack<double>;
/// Cheap values, never above the distances and seldom far below. They rule candidates out but never decide.
using Screen = RowPack<float>;

/// Distances between rows, computed or stored. Every way of asking gives the same bits. Safe to share between threads.
class Dissimilarity : public Pack {
 public:
  virtual Row size() const = 0;
  /// Whether the triangle inequality is sure to hold.
  virtual bool is_metric() const = 0;
  /// Roughly how many columns' worth of arithmetic one distance costs; 1 if it is stored.
  virtual int effort() const = 0;

  virtual std::unique_ptr<Pack> pack(RowSpan rows) const = 0;
  /// Null where there is nothing cheaper than the distances themselves.
  virtual std::unique_ptr<Screen> screen(RowSpan /*rows*/) const { return nullptr; }
  /// Null unless totals of distances separate by column. The first call sorts the columns.
  virtual const ColumnSums* column_sums(const Context& /*context*/) const { return nullptr; }

  /// One distance. It costs as much as a tile of them, so loops should use `fill` or a pack.
  double operator()(Row a, Row b) const {
    double distance = 0;
    fill(a, b, {&distance, 1});
    return distance;
  }
};

/// How many items to give a thread at a time when each takes this many distances: tens of microseconds of work.
inline Row grain_for(Row distances_each, const Dissimilarity& distance) {
  return 1 + static_cast<Row>(200'000 / ((distances_each + 1.0) * (distance.effort() + 4)));
}

}  // namespace medoidlab
