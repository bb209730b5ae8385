#pragma once

#include "dataset/dataset.hpp"
#include "projection/faithfulness.hpp"
#include "projection/map.hpp"
#include "projection/tsne.hpp"

namespace medoidlab {

enum class MapKind { pca, mds, tsne };

struct ProjectionOptions {
  /// By default PCA where it is the same as MDS, which is under Euclidean distances between complete rows of numbers.
  std::optional<MapKind> kind = {};
  TsneOptions tsne = {};
};

struct Projection {
  MapKind kind = MapKind::pca;
  Map map = {};
  Faithfulness faithfulness = {};
};

/// Places the rows on a plane, and measures how well that went.
Projection project(const Dataset& data, const ProjectionOptions& options, const Context& context);

}  // namespace medoidlab
