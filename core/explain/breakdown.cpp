#include "explain/breakdown.hpp"

#include <algorithm>
#include <cmath>

namespace medoidlab {
namespace {

/// A column's weighted term, before sums are scaled or rooted.
double term_of(const FittedColumn& column, Distance distance, double x, double y) {
  if (std::isnan(x) || std::isnan(y) || (column.kind == Kind::presence && x + y == 0)) return kMissing;
  if (x == y) return 0;
  if (column.kind != Kind::quantity) return column.weight;
  const double difference = std::abs(x - y);
  if (distance == Distance::euclidean) return column.weight * difference * difference;
  if (distance == Distance::canberra) return column.weight * difference / (std::abs(x) + std::abs(y));
  return column.weight * difference;
}

/// The quantities, or the categories.
struct Sum {
  double terms = 0;
  double shared_weight = 0;
  double whole_weight = 0;
};

}  // namespace

std::vector<double> distance_parts(const Dataset& data, Row a, Row b) {
  const ScaledTable& table = *data.table;
  const Distance distance = data.formula.distance;
  const auto is_quantity = [&](int column) { return table.columns[column].kind == Kind::quantity; };

  std::vector<double> parts(table.width());
  Sum quantities;
  Sum categories;
  int largest = -1;
  for (int column = 0; column < table.width(); ++column) {
    const FittedColumn& fitted = table.columns[column];
    parts[column] = term_of(fitted, distance, table.values[column][a], table.values[column][b]);
    Sum& sum = is_quantity(column) ? quantities : categories;
    sum.whole_weight += fitted.weight;
    if (std::isnan(parts[column])) continue;
    sum.terms += parts[column];
    sum.shared_weight += fitted.weight;
    if (is_quantity(column) && (largest < 0 || parts[column] > parts[largest])) largest = column;
  }

  const auto factor_of = [&](int column) -> double {
    if (distance == Distance::gower || distance == Distance::matching) {
      return 1 / (quantities.shared_weight + categories.shared_weight);
    }
    const Sum& sum = is_quantity(column) ? quantities : categories;
    const double scale_up = sum.whole_weight / sum.shared_weight;
    if (is_quantity(column) && distance == Distance::chebyshev) return column == largest;
    if (is_quantity(column) && distance == Distance::euclidean) return std::sqrt(scale_up / sum.terms);
    return scale_up;
  };
  for (int column = 0; column < table.width(); ++column) {
    if (parts[column] > 0) parts[column] *= factor_of(column);
  }
  return parts;
}

}  // namespace medoidlab
