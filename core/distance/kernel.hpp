#pragma once

#include <span>
#include <vector>

#include "distance/layout.hpp"
#include "distance/tiles.hpp"

namespace medoidlab {

/// Every distance formula, written once: in doubles it gives the distances, in floats a screen for them.
template <class Number>
class Kernel {
 public:
  /// Floats are multiplied by `shrink` and lowered by `slack`, to allow for their rounding.
  explicit Kernel(const Layout& layout, Number shrink = 1, Number slack = 0);

  /// From the row whose first cell is at `from` to the rows of `tiles` from `first` on.
  void fill(const Number* from, const Tiles<Number>& tiles, Row first, std::span<Number> out) const {
    (this->*fill_)(from, tiles, first, out);
  }

 private:
  /// Simpler tables get loops with less in them.
  enum class Shape { numbers, complete, gappy };
  using Fill = void (Kernel::*)(const Number*, const Tiles<Number>&, Row, std::span<Number>) const;

  template <Distance kDistance>
  Fill choose_fill() const;
  template <Distance kDistance, Shape kShape>
  void fill_as(const Number* from, const Tiles<Number>& tiles, Row first, std::span<Number> out) const;

  const Layout& layout_;
  std::vector<Number> weights_;
  Number shrink_;
  Number slack_;
  Fill fill_ = nullptr;
};

extern template class Kernel<double>;
extern template class Kernel<float>;

}  // namespace medoidlab
