#include "distance/layout.hpp"

#include <algorithm>
#include <cmath>

namespace medoidlab {

Layout::Layout(const ScaledTable& table, Formula formula) : formula(formula) {
  enum Run { full_quantity, gappy_quantity, full_category, gappy_category, presence };
  std::vector<Run> runs;
  for (int column = 0; column < table.width(); ++column) {
    const bool gappy = std::ranges::any_of(table.values[column], [](double cell) { return std::isnan(cell); });
    const Kind kind = table.columns[column].kind;
    if (kind == Kind::quantity) runs.push_back(gappy ? gappy_quantity : full_quantity);
    if (kind == Kind::category) runs.push_back(gappy ? gappy_category : full_category);
    if (kind == Kind::presence) runs.push_back(presence);
  }
  const auto append = [&](Run run, double& total_weight) {
    for (int column = 0; column < table.width(); ++column) {
      if (runs[column] != run) continue;
      columns.push_back(column);
      weights.push_back(table.columns[column].weight);
      total_weight += weights.back();
    }
    return width();
  };
  full_quantities_end = append(full_quantity, quantity_weight);
  full_quantity_weight = quantity_weight;
  quantities_end = append(gappy_quantity, quantity_weight);
  full_categories_end = append(full_category, category_weight);
  full_category_weight = category_weight;
  categories_end = append(gappy_category, category_weight);
  append(presence, category_weight);
}

double Layout::multiplier(int position) const {
  if (position >= quantities_end || formula.distance == Distance::canberra) return 1;
  return formula.distance == Distance::euclidean ? std::sqrt(weights[position]) : weights[position];
}

}  // namespace medoidlab
