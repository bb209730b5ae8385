#pragma once

#include "dataset/problem.hpp"
#include "run/clustering.hpp"

namespace medoidlab {

/// The textbook PAM: from the `chosen` rows, or random ones, tries random swaps and keeps each that lowers the cost,
/// until every swap has failed.
Clustering random_swap(const Problem& problem, RowSpan chosen, const Context& context);

struct ClaransOptions {
  int starts = 2;
  /// A search ends when this many swaps in a row have failed. 0 is 1.25% of all swaps, between 250 and 2,500.
  int neighbours = 0;
};

/// Ng and Han's CLARANS: the same search, cut short and restarted.
Clustering clarans(const Problem& problem, const ClaransOptions& options, const Context& context);

}  // namespace medoidlab
