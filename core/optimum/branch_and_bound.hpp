#pragma once

#include <string_view>

#include "medoids/swap_state.hpp"
#include "optimum/work.hpp"

namespace medoidlab {

/// Medoids within this share of a bound count as proven best. It leaves room for rounding.
inline constexpr double kProofTolerance = 1e-9;

inline bool is_proven(double cost, double bound) { return !clearly_less(bound, cost * (1 - kProofTolerance)); }

struct Budget {
  /// Give up after this much work without finding better medoids.
  Work patience;
  Work most;
  /// What to report progress as.
  std::string_view stage;
};

struct Bracket {
  /// The best medoids found.
  Rows medoids;
  /// No medoids cost less.
  double bound;
};

/// The same problem, with its distances stored if that makes the search faster.
Problem stored_for_search(Problem problem, const Context& context);

/// Closes in on the least cost from both sides, until they meet or the budget is spent. It sends a `keep` step for
/// each improvement on `start`, which must be swap-optimal. There must be fewer than 65,536 rows.
Bracket branch_and_bound(const SwapState& start, const Budget& budget, const Context& context);

}  // namespace medoidlab
