#pragma once

#include <memory>

#include "data/scaled_table.hpp"
#include "hierarchy/forest.hpp"
#include "hierarchy/linkage.hpp"
#include "run/context.hpp"

namespace medoidlab {

/// For `ward` and `centroid` on complete quantities under the Euclidean distance, where a cluster is known by its mean
/// and size. Memory is linear in the table's. The context must outlive the forest.
std::unique_ptr<Forest> centroid_forest(const ScaledTable& table, Linkage linkage, const Context& context);

}  // namespace medoidlab
