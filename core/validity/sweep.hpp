#pragma once

#include <vector>

#include "catalogue/cluster.hpp"

namespace medoidlab {

struct Sweep {
  /// One for each k from 2, less those that the method refused.
  std::vector<Clustering> clusterings;
  std::vector<Note> notes;
};

/// Clusters for each k from 2 to `most_k`, which the rows must be able to give, sharing work between them.
Sweep sweep_k(const Dataset& data, const Settings& settings, int most_k, const Context& context);

}  // namespace medoidlab
