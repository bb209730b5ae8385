#pragma once

#include "distance/dissimilarity.hpp"
#include "projection/map.hpp"

namespace medoidlab {

/// Puts each of `others` among its nearest rows of `sample`, whose t-SNE positions are already in `positions`. The
/// search is approximate: it looks only in the part of the sample around the row's nearest anchor.
void place_by_neighbours(const Dissimilarity& distance, RowSpan sample, RowSpan others, Positions& positions,
                         const Context& context);

}  // namespace medoidlab
