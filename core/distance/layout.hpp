#pragma once

#include <vector>

#include "data/scaled_table.hpp"
#include "distance/formula.hpp"

namespace medoidlab {

/// The order in which kernels read a table's columns: in runs of one sort, so that inner loops do not branch.
struct Layout {
  Layout(const ScaledTable& table, Formula formula);

  Formula formula;
  /// The table's column at each position, and its weight.
  std::vector<int> columns;
  std::vector<double> weights;
  /// Where each run ends. The presence columns come last.
  int full_quantities_end = 0;
  int quantities_end = 0;
  int full_categories_end = 0;
  int categories_end = 0;
  double full_quantity_weight = 0;
  double quantity_weight = 0;
  double full_category_weight = 0;
  double category_weight = 0;

  int width() const { return static_cast<int>(columns.size()); }
  /// Every pair of rows is compared on every column.
  bool is_complete() const { return quantities_end == full_quantities_end && full_categories_end == width(); }
  /// What a cell is multiplied by before it is stored, so that kernels need not apply its weight.
  double multiplier(int position) const;
};

}  // namespace medoidlab
