#pragma once

#include <optional>
#include <vector>

#include "medoids/swap_screen.hpp"

namespace medoidlab {

/// Prices batches of candidates side by side. Only exact prices decide, so the screen and threads change nothing.
class BatchSwapper {
 public:
  BatchSwapper(SwapState& state, const Context& context)
      : state_(state), context_(context), settled_(state.medoids().size()) {}

  /// Takes the batch's improving swaps, best first, at most one for each medoid. Says whether there were any.
  bool take_swaps(RowSpan batch);

  /// Most improving swaps move a medoid only a little, and are far cheaper to find among its neighbours.
  void settle_nearby(RowSpan candidates);

 private:
  std::vector<Swap> improving_swaps(RowSpan batch);

  SwapState& state_;
  const Context& context_;
  std::optional<SwapScreen> screen_;
  /// For each cluster, whether it has kept its rows since those near its medoid were last tried.
  std::vector<char> settled_;
};

/// For each medoid, the `each` candidates of its cluster that are nearest to it, itself and its duplicates apart.
Rows nearest_to_medoids(const SwapState& state, RowSpan candidates, int each);

}  // namespace medoidlab
