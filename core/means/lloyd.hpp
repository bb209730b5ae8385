#pragma once

#include "means/kmeans.hpp"
#include "means/points.hpp"

namespace medoidlab {

/// Searches for k centres, from the `chosen` points if there are any. Fills the centres as scaled rows, the cost and
/// its history.
Clustering fit_centres(const Points& points, int k, RowSpan chosen, const KmeansOptions& options,
                       const Context& context);

}  // namespace medoidlab
