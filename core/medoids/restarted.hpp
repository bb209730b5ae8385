#pragma once

#include "medoids/alternate.hpp"

namespace medoidlab {

/// Budiaji and Leisch's simple k-medoids: each start is the most central row and k - 1 random ones.
Clustering skm(const Problem& problem, int starts, const AlternateOptions& options, const Context& context);

/// Flexible k-medoids: each start is one random member of each of Block-KM's first groups.
Clustering fkm(const Problem& problem, int starts, const AlternateOptions& options, const Context& context);

}  // namespace medoidlab
