#pragma once

#include <string>
#include <vector>

#include "run/context.hpp"
#include "validity/contingency.hpp"
#include "validity/score.hpp"

namespace medoidlab {

/// How far clusters agree with classes.
struct Agreement {
  Score accuracy;
  Score ari;
  Score purity;
  Score f;
  Score macro_f;
  Score nmi;
  /// For each cluster, the class that accuracy matches it with, or -1.
  std::vector<int> matches;

  static Agreement undefined(const std::string& reason);
};

Agreement agreement(const Contingency& table, const Context& context);

/// For each cluster, its highest Jaccard similarity to any class; NaN for a cluster with no rows.
std::vector<double> best_jaccard(const Contingency& table);

}  // namespace medoidlab
