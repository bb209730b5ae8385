#pragma once

#include "dataset/problem.hpp"
#include "run/clustering.hpp"

namespace medoidlab {

struct ClaraOptions {
  int samples = 5;
  /// 0 is 40 + 2k.
  int sample_size = 0;
};

/// Kaufman and Rousseeuw's CLARA: PAM on samples, each of which holds the best medoids so far and is scored on all
/// rows.
Clustering clara(const Problem& problem, const ClaraOptions& options, const Context& context);

}  // namespace medoidlab
