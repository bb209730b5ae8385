#pragma once

#include <memory>
#include <vector>

#include "medoids/swap_state.hpp"
#include "optimum/census.hpp"
#include "optimum/neighbours.hpp"

namespace medoidlab {

/// The sets of medoids that hold all of `fixed` and take the rest from `open`.
struct Branch {
  Rows fixed = {};
  Rows open = {};
  /// None of these sets costs less, unless it is no better than the best medoids found.
  double bound = 0;
  /// The multipliers that gave the bound: what each row of the census offers for a medoid, as a distance.
  std::vector<double> offers = {};
  /// Each row's distance to the nearest of `fixed`. It has no reason to offer more, nor more than a whole cost.
  std::vector<double> ceilings = {};
  /// Lists that hold at least `open`. Branches share them until they have ruled out enough to want shorter ones.
  std::shared_ptr<Neighbours> neighbours = {};

  /// Makes an open row a medoid, which rules out the rows at distance 0 from it.
  void fix(Row medoid, const Problem& problem, const Census& census);
  /// Starts new lists if half the rows in the old ones are no longer open.
  void shorten_lists(const Problem& problem, const Census& census, Work& work);
};

/// The branch that holds every set of medoids, with first offers taken from a good one.
Branch whole_problem(const SwapState& start, const Census& census);

}  // namespace medoidlab
