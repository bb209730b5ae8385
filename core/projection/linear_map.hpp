#pragma once

#include "dataset/dataset.hpp"
#include "projection/map.hpp"

namespace medoidlab {

/// PCA or MDS, with each axis turned to rise with the columns so that like tables give like maps.
Map linear_map(const Dataset& data, bool by_pca, const Context& context);

}  // namespace medoidlab
