#include "model/model.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <memory>

#include "data/sorting.hpp"
#include "distance/computed.hpp"
#include "medoids/assign.hpp"

namespace medoidlab {
namespace {

bool is_sound(const FittedColumn& column) {
  const Scaling& scaling = column.scaling;
  return column.weight >= 1e-6 && column.weight <= 1e6 && scaling.divisor != 0 &&
         scaling.knots.size() == scaling.knot_values.size() &&
         std::ranges::adjacent_find(scaling.knots, std::greater_equal()) == scaling.knots.end();
}

void check(const Model& model, const NewRows& rows) {
  const auto k = static_cast<Row>(model.tie_order.size());
  const auto has_every_row = [&](const auto& cells) { return cells.size() == rows.left_out.size(); };
  if (k == 0 || model.columns.empty() || model.centres.size() != k * model.columns.size() ||
      !std::ranges::is_permutation(model.tie_order, all_rows(k)) || !std::ranges::all_of(model.columns, is_sound) ||
      !(model.formula.gap_distance >= 0)) {
    throw Refusal("The model is damaged: its columns, scaling and medoids do not fit together. Save it again.");
  }
  if (rows.cells.size() != model.columns.size() || !std::ranges::all_of(rows.cells, has_every_row)) {
    throw Refusal("Each of the model's columns needs one value for each row.");
  }
}

Rows usable_rows(const Model& model, const NewRows& rows) {
  Rows usable;
  for (Row row = 0; row < std::ssize(rows.left_out); ++row) {
    if (rows.left_out[row] != 0) continue;
    bool has_cell = false;
    for (std::size_t column = 0; column < rows.cells.size(); ++column) {
      const double cell = rows.cells[column][row];
      if (std::abs(cell) > kLargestValue) {
        throw Refusal("The column " + in_quotes(model.columns[column].name) + " has an infinite or huge value in " +
                      named_rows({&row, 1}) + ". Correct or empty that cell.");
      }
      has_cell |= !std::isnan(cell);
    }
    if (has_cell) usable.push_back(row);
  }
  return usable;
}

/// The centres in the order that breaks ties, and under them the new rows with the scaling as fitted.
std::shared_ptr<const ScaledTable> stack(const Model& model, const NewRows& rows, RowSpan usable) {
  const std::size_t width = model.columns.size();
  auto table = std::make_shared<ScaledTable>(
      ScaledTable{.rows = static_cast<Row>(model.tie_order.size() + usable.size()), .columns = model.columns});
  for (std::size_t column = 0; column < width; ++column) {
    auto& values = table->values.emplace_back();
    values.reserve(table->rows);
    for (const int cluster : model.tie_order) values.push_back(model.centres[cluster * width + column]);
    for (const Row row : usable) values.push_back(model.columns[column].scale(rows.cells[column][row]));
  }
  return table;
}

/// Ranks stop at the fitted extremes, so a distance cannot show that a value lies a whole range beyond them.
bool is_off_the_ranks(const Model& model, const NewRows& rows, Row row) {
  for (std::size_t column = 0; column < model.columns.size(); ++column) {
    const std::vector<double>& knots = model.columns[column].scaling.knots;
    if (knots.empty()) continue;
    const double range = knots.back() - knots.front();
    const double cell = rows.cells[column][row] + (model.columns[column].levels.empty() ? 0 : 1);
    if (cell < knots.front() - range || cell > knots.back() + range) return true;
  }
  return false;
}

}  // namespace

double far_distance(std::span<const double> distances) {
  const std::vector<double> sorted = gather(distances, sorted_rows(distances));
  if (sorted.empty()) throw Refusal("A model needs at least one clustered row.");
  const double upper = quantile(sorted, 0.75);
  return std::max(upper + 3 * (upper - quantile(sorted, 0.25)), quantile(sorted, 0.99));
}

Prediction predict(const Model& model, const NewRows& rows, const Context& context) {
  check(model, rows);
  const auto k = static_cast<Row>(model.tie_order.size());
  const Rows usable = usable_rows(model, rows);
  const auto distance = computed_distances(stack(model, rows, usable), model.formula);
  const Clustering nearest = assign(*distance, all_rows(k), context);

  const std::size_t count = rows.left_out.size();
  Prediction prediction{.labels = Labels(count, -1), .distances = std::vector<double>(count, kMissing)};
  for (Row i = 0; i < std::ssize(usable); ++i) {
    const Row row = usable[i];
    prediction.labels[row] = model.tie_order[nearest.labels[k + i]];
    prediction.distances[row] = nearest.distances[k + i];
    if (clearly_less(model.far_distance, prediction.distances[row]) || is_off_the_ranks(model, rows, row)) {
      prediction.far.push_back(row);
    }
  }
  return prediction;
}

}  // namespace medoidlab
