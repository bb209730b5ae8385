#include "medoids/auto.hpp"

#include "medoids/alternate.hpp"
#include "medoids/blocks.hpp"
#include "medoids/fasterpam.hpp"

namespace medoidlab {

Clustering auto_medoids(const Problem& problem, const Context& context) {
  if (!problem.data.table) return fasterpam(problem, problem.witness, context);
  const Clustering block = block_km(problem, {}, context);
  Random random(1);
  Clustering result = fasterpam(problem, settle_on_samples(problem, block.medoids, random, context), context);
  result.block_cost = block.cost;
  return result;
}

}  // namespace medoidlab
