#pragma once

#include <span>
#include <vector>

#include "data/scaled_table.hpp"
#include "distance/formula.hpp"
#include "run/clustering.hpp"
#include "run/context.hpp"

namespace medoidlab {

/// All that is needed to assign new rows as the clustered rows were assigned.
struct Model {
  std::vector<FittedColumn> columns = {};
  Formula formula = {};
  /// Each cluster's medoid or centre as a scaled row, end to end.
  std::vector<double> centres = {};
  /// The clusters, in the order that wins a tie.
  std::vector<int> tie_order = {};
  double far_distance = kInfinity;
};

/// Rows to assign: for each of the model's columns, cells as a `Table` holds them.
struct NewRows {
  std::vector<std::vector<double>> cells = {};
  /// One flag a row.
  std::vector<char> left_out = {};
};

struct Prediction {
  /// -1, and no distance, for a row that was left out or has no cell.
  Labels labels = {};
  std::vector<double> distances = {};
  /// The rows that are far from every centre.
  Rows far = {};
};

/// How far from its medoid a row may be before it is unlike the clustered ones: Tukey's outer fence of their
/// distances, or the 99th percentile if that is more. Skips NaN.
double far_distance(std::span<const double> distances);

/// Refuses a model whose parts do not fit together.
Prediction predict(const Model& model, const NewRows& rows, const Context& context);

}  // namespace medoidlab
