#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "distance/dissimilarity.hpp"

namespace medoidlab {

struct Neighbour {
  double distance;
  Row row;

  /// The nearer, and on a tie the earlier.
  bool operator<(const Neighbour& other) const {
    return distance < other.distance || (distance == other.distance && row < other.row);
  }
};

using Neighbours = std::vector<Neighbour>;

/// The `count` least values with their places, in rising order, leaving out the one at `skipped`.
template <class Value>
Neighbours least_of(std::span<const Value> values, int count, Row skipped = kNoRow) {
  Neighbours kept;
  kept.reserve(2 * count);
  double limit = kInfinity;
  for (Row row = 0; row < std::ssize(values); ++row) {
    if (values[row] >= limit || row == skipped) continue;
    kept.push_back({values[row], row});
    if (std::ssize(kept) < 2 * count) continue;
    std::nth_element(kept.begin(), kept.begin() + count - 1, kept.end());
    kept.resize(count);
    limit = kept.back().distance;
  }
  std::sort(kept.begin(), kept.end());
  if (std::ssize(kept) > count) kept.resize(count);
  return kept;
}

/// Exactly each row's `count` nearest other rows, nearest first. There must be that many.
std::vector<Neighbours> nearest_neighbours(const Dissimilarity& distance, int count, const Context& context);

}  // namespace medoidlab
