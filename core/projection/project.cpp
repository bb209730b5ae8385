#include "projection/project.hpp"

#include "dataset/euclidean.hpp"
#include "projection/linear_map.hpp"

namespace medoidlab {

Projection project(const Dataset& data, const ProjectionOptions& options, const Context& context) {
  // In a Euclidean space PCA shows the dataset's own distances, and so equals MDS.
  const MapKind kind = options.kind.value_or(is_euclidean_space(data) ? MapKind::pca : MapKind::mds);
  Map map = kind == MapKind::tsne ? tsne(data, options.tsne, context) : linear_map(data, kind == MapKind::pca, context);
  const Faithfulness faithfulness = measure_faithfulness(*data.distance, map.positions, context);
  return {kind, std::move(map), faithfulness};
}

}  // namespace medoidlab
