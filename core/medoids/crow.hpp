#pragma once

#include "medoids/alternate.hpp"

namespace medoidlab {

struct CrowOptions {
  int crows = 20;
  int flights = 30;
  /// A crow flies a random share, up to this, of the way to the memory that it follows.
  double flight_length = 2;
  /// The chance that the followed crow notices, which sends the follower to random rows.
  double awareness = 0.1;
};

/// Crow search over sets of medoids; the best set that any crow remembers is then alternated.
Clustering crow(const Problem& problem, const CrowOptions& options, const AlternateOptions& refine,
                const Context& context);

}  // namespace medoidlab
