#include "support/naive_distance.hpp"

#include <algorithm>
#include <cmath>

namespace medoidlab::testing {
namespace {

struct Part {
  double sum = 0;
  double shared = 0;
  double whole = 0;

  double scaled_up() const { return shared > 0 ? sum * whole / shared : 0; }
};

}  // namespace

double naive_distance(const Dataset& data, Row a, Row b) {
  const Distance distance = data.formula.distance;
  Part numbers;
  Part categories;
  bool overlap = false;
  for (int column = 0; column < data.table->width(); ++column) {
    const FittedColumn& fitted = data.table->columns[column];
    const double x = data.table->values[column][a];
    const double y = data.table->values[column][b];
    Part& part = fitted.kind == Kind::quantity ? numbers : categories;
    part.whole += fitted.weight;
    if (std::isnan(x) || std::isnan(y)) continue;
    overlap = true;
    if (fitted.kind == Kind::presence && x == 0 && y == 0) continue;
    part.shared += fitted.weight;
    if (x == y) continue;
    const double gap = std::abs(x - y);
    if (fitted.kind != Kind::quantity) {
      part.sum += fitted.weight;
    } else if (distance == Distance::chebyshev) {
      part.sum = std::max(part.sum, fitted.weight * gap);
    } else if (distance == Distance::canberra) {
      part.sum += fitted.weight * gap / (std::abs(x) + std::abs(y));
    } else {
      part.sum += fitted.weight * (distance == Distance::euclidean ? gap * gap : gap);
    }
  }
  if (!overlap) return data.formula.gap_distance;
  const double shared = numbers.shared + categories.shared;
  switch (distance) {
    case Distance::gower:
    case Distance::matching:
      return shared > 0 ? (numbers.sum + categories.sum) / shared : 0;
    case Distance::euclidean:
      return std::sqrt(numbers.scaled_up()) + categories.scaled_up();
    case Distance::chebyshev:
      return numbers.sum + categories.scaled_up();
    default:
      return numbers.scaled_up() + categories.scaled_up();
  }
}

}  // namespace medoidlab::testing
