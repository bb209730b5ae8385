#pragma once

#include <memory>
#include <vector>

#include "distance/dissimilarity.hpp"

namespace medoidlab {

/// A full, symmetric matrix of `size` × `size` distances.
std::shared_ptr<const Dissimilarity> stored_distances(std::vector<double> matrix, Row size, bool is_metric);

/// Works out and keeps all distances among `rows`.
std::shared_ptr<const Dissimilarity> store(const Dissimilarity& distance, RowSpan rows, const Context& context);

}  // namespace medoidlab
