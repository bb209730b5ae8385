#pragma once

#include "dataset/dataset.hpp"
#include "projection/map.hpp"

namespace medoidlab {

/// Whether PCA shows the dataset's own distances, and so equals MDS.
bool suits_pca(const Dataset& data);

/// PCA or MDS, with each axis turned to rise with the columns so that like tables give like maps.
Map linear_map(const Dataset& data, bool by_pca, const Context& context);

}  // namespace medoidlab
