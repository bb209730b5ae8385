#pragma once

#include "distance/dissimilarity.hpp"
#include "distance/tiles.hpp"

namespace medoidlab {

/// Some rows of `all`, in tiles of their own, measured by a kernel.
template <class Value, class Cell, class Kernel>
class KernelPack final : public RowPack<Value> {
 public:
  KernelPack(const Kernel& kernel, const Tiles<Cell>& all, RowSpan rows)
      : kernel_(kernel), all_(all), packed_(all.subset(rows)) {}

  void fill(Row from, Row first, std::span<Value> out) const override {
    kernel_.fill(all_.row(from), packed_, first, out);
  }

 private:
  const Kernel& kernel_;
  const Tiles<Cell>& all_;
  Tiles<Cell> packed_;
};

}  // namespace medoidlab
