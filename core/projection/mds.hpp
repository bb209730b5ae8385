#pragma once

#include "distance/dissimilarity.hpp"
#include "projection/map.hpp"

namespace medoidlab {

/// How many landmarks are affordable: every row of a small table.
Row affordable_landmarks(const Dissimilarity& distance);

/// Classical scaling of a sample of landmark rows, with every row placed by its distances to them (de Silva and
/// Tenenbaum). Where all rows are landmarks, this is classical scaling itself.
Map mds(const Dissimilarity& distance, Row landmark_count, const Context& context);

}  // namespace medoidlab
