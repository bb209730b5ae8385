#include "medoids/alternate.hpp"

#include <cmath>
#include <utility>

#include "medoids/assign.hpp"
#include "medoids/blocks.hpp"
#include "medoids/update.hpp"

namespace medoidlab {
namespace {

/// Eq. 12: the Manhattan sum from each row to its medoid, whatever the distance. A mismatch counts 1.
double total_deviation(const ScaledTable& table, const Clustering& clustering, const Context& context) {
  return context.parallel_sum(table.width(), 1 + 20'000 / table.rows, [&](int begin, int end) {
    double total = 0;
    for (int column = begin; column < end; ++column) {
      const std::vector<double>& cells = table.values[column];
      const std::vector<double> centres = gather(cells, clustering.medoids);
      const bool is_quantity = table.columns[column].kind == Kind::quantity;
      for (Row row = 0; row < table.rows; ++row) {
        const double gap = std::abs(cells[row] - centres[clustering.labels[row]]);
        if (!std::isnan(gap)) total += is_quantity ? gap : static_cast<double>(gap > 0);
      }
    }
    return total;
  });
}

}  // namespace

Clustering alternate(const Problem& problem, RowSpan start, const AlternateOptions& options, const Context& context) {
  std::vector<double> history;
  std::vector<double> deviations;
  const auto record = [&](const Clustering& clustering) {
    history.push_back(clustering.cost);
    if (problem.data.table) deviations.push_back(total_deviation(*problem.data.table, clustering, context));
    context.emit({.kind = StepKind::assign, .medoids = clustering.medoids, .cost = clustering.cost});
  };

  Clustering result = assign(problem.distance(), start, context);
  record(result);
  int iterations = 0;
  for (bool settled = false; !settled;) {
    // The number of iterations is not known beforehand, so the fraction only creeps towards 1.
    context.progress("Moving the medoids", iterations / (iterations + 4.0));
    const double cost_before = result.cost;
    const Rows medoids = best_medoids(problem, result.labels, result.medoids, context);
    if (medoids != result.medoids) result = assign(problem.distance(), medoids, context);
    record(result);
    settled = ++iterations == options.max_iterations || !clearly_less(result.cost, cost_before);
  }
  result.history = std::move(history);
  result.deviations = std::move(deviations);
  result.iterations = iterations;
  return result;
}

Clustering block_km(const Problem& problem, const AlternateOptions& options, const Context& context) {
  return alternate(problem, block_start(problem, context), options, context);
}

}  // namespace medoidlab
