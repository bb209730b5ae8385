#include "projection/project.hpp"

#include "projection/linear_map.hpp"

namespace medoidlab {

Projection project(const Dataset& data, const ProjectionOptions& options, const Context& context) {
  const MapKind kind = options.kind.value_or(suits_pca(data) ? MapKind::pca : MapKind::mds);
  Map map = kind == MapKind::tsne ? tsne(data, options.tsne, context) : linear_map(data, kind == MapKind::pca, context);
  const Faithfulness faithfulness = measure_faithfulness(*data.distance, map.positions, context);
  return {kind, std::move(map), faithfulness};
}

}  // namespace medoidlab
