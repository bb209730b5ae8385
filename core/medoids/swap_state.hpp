#pragma once

#include <span>
#include <vector>

#include "dataset/problem.hpp"

namespace medoidlab {

/// Putting the row `entering` in place of the medoid of cluster `slot` changes the cost by `change`.
struct Swap {
  Row entering = kNoRow;
  int slot = 0;
  double change = kInfinity;
};

/// A set of medoids with each row's nearest and second nearest, which is all that pricing a swap needs.
class SwapState {
 public:
  /// The problem must outlive the state.
  SwapState(const Problem& problem, RowSpan medoids, const Context& context);

  const Problem& problem() const { return *problem_; }
  const Rows& medoids() const { return medoids_; }
  double cost() const { return cost_; }
  std::span<const int> nearest_slot() const { return nearest_slot_; }
  std::span<const double> nearest() const { return nearest_; }
  /// Infinite when k is 1.
  std::span<const double> second() const { return second_; }

  /// The change of cost from putting `candidate` in each medoid's place, from one pass over the rows. Infinite where
  /// that would leave two medoids at distance 0, or the candidate is that medoid. Safe to call from several threads.
  std::vector<double> price_each(Row candidate) const;
  /// The best of those; the earlier medoid on a tie.
  Swap price(Row candidate) const;
  /// Whether a change lowers the cost by more than rounding.
  bool improves(double change) const { return change < -kTie * cost_; }

  void apply(const Swap& swap);
  /// The trace's account of a swap that has been priced but not yet applied.
  Step describe(const Swap& swap, bool accepted) const;

 private:
  void offer(Row row, int slot, double distance);
  void add_up_cost();

  const Problem* problem_;
  Rows medoids_;
  std::vector<int> nearest_slot_;
  std::vector<int> second_slot_;
  std::vector<double> nearest_;
  std::vector<double> second_;
  double cost_ = 0;
};

}  // namespace medoidlab
