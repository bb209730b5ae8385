#pragma once

#include <memory>
#include <vector>

#include "data/scaled_table.hpp"
#include "distance/formula.hpp"
#include "run/clustering.hpp"
#include "run/context.hpp"

namespace medoidlab {

/// Under Manhattan, Gower and matching distances a row's total distance to a cluster is a sum over columns, and one
/// sweep down each sorted column gives it for every row at once. Totals equal the pairwise sums up to rounding.
class ColumnSums {
 public:
  /// Null where the formula does not separate, or the gaps fall in so many patterns that pairs would be cheaper.
  static std::unique_ptr<const ColumnSums> make(const ScaledTable& table, Formula formula, const Context& context);

  /// How many times each call goes through the table: once for each pattern of gaps.
  int sweeps() const { return static_cast<int>(patterns_.size()); }

  /// Each row's total distance to the rows of its own cluster. O(rows × columns).
  std::vector<double> within(LabelSpan labels, int k, const Context& context) const;

  /// Each row's total distance to each of `count` clusters from `first` on, row by row. About eight clusters a call
  /// is fastest; calls may run side by side.
  std::vector<double> across(LabelSpan labels, int first, int count, const Context& context) const;

 private:
  struct Cell {
    double value;
    Row row;
  };
  /// Rows with the same missing cells.
  struct Pattern {
    std::vector<bool> present;
    Rows rows;
  };
  struct Query;

  ColumnSums(const ScaledTable& table, Formula formula) : table_(table), formula_(formula) {}

  bool find_patterns();
  /// A category with so few levels that they can be counted in a table, with no sorting.
  bool is_coded(int column) const;
  void sort_column(int column);
  std::vector<double> totals(const Query& query, const Context& context) const;
  void add_quantity(int column, int pattern, std::span<const double> shares, const Query& query,
                    std::vector<double>& totals) const;
  void add_coded_category(int column, int pattern, std::span<const double> shares, const Query& query,
                          std::vector<double>& totals) const;
  void add_category(int column, int pattern, std::span<const double> shares, const Query& query,
                    std::vector<double>& totals) const;

  const ScaledTable& table_;
  Formula formula_;
  /// For each column, the cells that are present, by rising value.
  std::vector<std::vector<Cell>> sorted_;
  std::vector<Pattern> patterns_;
  std::vector<int> pattern_of_;
};

}  // namespace medoidlab
