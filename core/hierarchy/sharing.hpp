#pragma once

#include <algorithm>

#include "distance/dissimilarity.hpp"

namespace medoidlab {

/// The grain for a short loop that runs again and again over the same slots: one piece a thread, which then stays in
/// that thread's cache. Only for work whose result does not depend on where it is cut.
inline Row share_of_each_thread(Row slots, Row least, const Context& context) {
  const Row pieces = std::clamp(slots / std::max(least, 1), 1, context.threads());
  return (slots / pieces / kTileRows + 1) * kTileRows;
}

}  // namespace medoidlab
