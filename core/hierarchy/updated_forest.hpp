#pragma once

#include <memory>

#include "distance/dissimilarity.hpp"
#include "hierarchy/forest.hpp"
#include "hierarchy/linkage.hpp"

namespace medoidlab {

/// For any distance and linkage. Only clusters of several rows keep their distances; a single row's are worked out
/// when it is looked at. The distance and the context must outlive the forest.
std::unique_ptr<Forest> updated_forest(const Dissimilarity& distance, Linkage linkage, const Context& context);

/// The most that it can hold, which is when every row has first joined one other.
double updated_forest_bytes(Row rows);

}  // namespace medoidlab
