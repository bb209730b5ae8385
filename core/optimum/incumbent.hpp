#pragma once

#include "medoids/swap_state.hpp"
#include "optimum/work.hpp"

namespace medoidlab {

/// The trace's account of medoids that beat all before them.
Step improvement(const SwapState& state);

/// The best medoids found so far.
class Incumbent {
 public:
  /// `work` must outlive the incumbent.
  Incumbent(const SwapState& start, Work& work, const Context& context);

  const Rows& medoids() const { return medoids_; }
  double cost() const { return cost_; }
  /// How much work had been done when these medoids were found; 0 for the start.
  Work found_at() const { return found_at_; }

  /// Takes the first k distinct rows of `ranking`, swaps in any of its rows that lower the cost, and keeps the result
  /// if it is the best yet.
  void try_ranking(RowSpan ranking);

 private:
  const Problem* problem_;
  Work* work_;
  Context context_;
  Rows medoids_;
  double cost_;
  Work found_at_ = 0;
};

}  // namespace medoidlab
