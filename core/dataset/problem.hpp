#pragma once

#include <vector>

#include "dataset/dataset.hpp"

namespace medoidlab {

inline constexpr int kMostClusters = 1000;

/// A row with many gaps looks close to everything, so by default only the fuller half may be medoids.
enum class MedoidRule { fullest, any };

/// What a method is given: rows, k, and which rows may be medoids.
struct Problem {
  Dataset data = {};
  int k = 0;
  /// For each row, whether it may be a medoid.
  std::vector<char> allowed = {};
  /// k allowed rows, no two of them at distance 0: the proof that there is a solution.
  Rows witness = {};

  Row size() const { return data.size(); }
  const Dissimilarity& distance() const { return *data.distance; }
  /// The allowed rows, in rising order.
  Rows candidates() const;

  /// The first k allowed rows of `order` of which no two are at distance 0; filled up from other rows if it runs out.
  Rows take_distinct(RowSpan order) const;

  /// The problem on some of the rows. They must include `medoids`, a valid solution, which are rewritten as positions
  /// in `rows`.
  Problem subset(RowSpan rows, Rows& medoids, const Context& context) const;
};

/// Refuses a k that the rows cannot give, saying why.
Problem pose(Dataset data, int k, MedoidRule rule = MedoidRule::fullest);

/// How many clusters the rows can give, counting no further than `limit`.
int count_distinct(const Dataset& data, int limit);

}  // namespace medoidlab
