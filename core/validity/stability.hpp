#pragma once

#include <vector>

#include "catalogue/cluster.hpp"

namespace medoidlab {

struct Stability {
  /// For each cluster, its mean Jaccard similarity to its best match; NaN if no resample held any of its rows.
  std::vector<double> jaccard = {};
  int resamples = 0;
  /// 0 unless resamples were cut down to this size.
  Row sample = 0;
  std::vector<Note> notes = {};
};

/// Hennig's cluster-wise stability: clusters random parts of the rows again and looks for each cluster in each.
Stability stability(const Dataset& data, const Settings& settings, LabelSpan labels, const Context& context);

}  // namespace medoidlab
