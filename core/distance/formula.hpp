#pragma once

namespace medoidlab {

enum class Distance { gower, euclidean, manhattan, chebyshev, canberra, matching };

/// How two scaled rows become a distance. Gower's expects quantities scaled to a range of 1.
struct Formula {
  Distance distance = Distance::gower;
  /// For two rows that share no column.
  double gap_distance = 0;
};

}  // namespace medoidlab
