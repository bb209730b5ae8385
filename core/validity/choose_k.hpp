#pragma once

#include <vector>

#include "catalogue/cluster.hpp"

namespace medoidlab {

inline constexpr int kUsualMostK = 20;

struct KScores {
  int k = 0;
  /// From a sample, scaled up to the whole table.
  double cost = 0;
  double silhouette = 0;
  /// NaN where undefined.
  double davies_bouldin = 0;
  double calinski_harabasz = 0;
};

struct ChoiceOfK {
  /// The k with the highest silhouette; the smaller on a tie.
  int best = 0;
  /// Where the cost curve bends most, or 0 if it has no clear bend.
  int elbow = 0;
  std::vector<KScores> table = {};
  /// 0 if every row was used.
  Row sample = 0;
  std::vector<Note> notes = {};
};

/// Clusters and scores for each k from 2 to `most_k`, or as far as the rows allow. The result does not depend on the
/// order of the rows. `settings.k` is ignored.
ChoiceOfK choose_k(const Dataset& data, const Settings& settings, int most_k, const Context& context);

}  // namespace medoidlab
