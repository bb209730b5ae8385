#pragma once

#include <vector>

#include "dataset/dataset.hpp"
#include "validity/score.hpp"
#include "validity/silhouette.hpp"

namespace medoidlab {

/// The scores that need no truth.
struct InternalScores {
  Score silhouette = {};
  Score davies_bouldin = {};
  Score calinski_harabasz = {};
  /// Empty for one cluster.
  Silhouettes silhouettes = {};
  std::vector<Note> notes = {};
};

/// Every cluster must hold a row. `medoids` has one row for each.
InternalScores internal_scores(const Dataset& data, LabelSpan labels, RowSpan medoids, const Context& context);

}  // namespace medoidlab
