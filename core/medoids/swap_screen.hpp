#pragma once

#include <memory>
#include <vector>

#include "medoids/swap_state.hpp"

namespace medoidlab {

/// Bounds the price of many candidates against one state, several times faster than `SwapState::price`.
/// Building it costs about as much as twenty exact prices, and any swap outdates it.
class SwapScreen {
 public:
  SwapScreen(const SwapState& state, const Context& context);

  /// For each candidate, a value that its best change of cost is sure not to be below; minus infinity where the
  /// distance has no screen or the clusters are tiny. Runs on all threads.
  std::vector<double> lower_bounds(RowSpan candidates, const Context& context) const;

 private:
  /// One cluster's tiles, with its rows by falling nearest + second.
  struct Group {
    Row first_tile;
    Row tiles;
  };

  double lower_bound(Row candidate) const;

  std::vector<Group> groups_;
  std::unique_ptr<Screen> rows_;
  std::unique_ptr<Screen> medoids_;
  std::vector<float> nearest_;
  std::vector<float> second_;
  /// For each tile: a candidate this far from the medoid is no nearer than `second` to any row from this tile on.
  std::vector<float> reach_;
  /// For each tile: what the rows from this tile on would lose with their medoid.
  std::vector<double> loss_from_;
  double rounding_ = 0;
  Row grain_ = 1;
};

}  // namespace medoidlab
