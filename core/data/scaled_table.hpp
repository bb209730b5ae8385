#pragma once

#include <string>
#include <vector>

#include "data/scaling.hpp"
#include "data/table.hpp"

namespace medoidlab {

/// How a column enters a distance: by difference, by mismatch, or by mismatch where shared absence says nothing.
enum class Kind { quantity, category, presence };

struct FittedColumn {
  std::string name = {};
  Kind kind = Kind::quantity;
  double weight = 1;
  /// An ordinal column is a quantity with levels; its level numbers, from 1, are what is scaled.
  std::vector<std::string> levels = {};
  Scaling scaling = {};

  /// Turns a cell of the `Table` into a cell of the `ScaledTable`.
  double scale(double cell) const;
};

/// The rows and columns that distances are taken over. Categories keep their level index; NaN is missing.
struct ScaledTable {
  Row rows = 0;
  std::vector<FittedColumn> columns = {};
  /// Column by column.
  std::vector<std::vector<double>> values = {};

  int width() const { return static_cast<int>(columns.size()); }
  ScaledTable subset(RowSpan picked) const;
  /// The picked rows, one after another.
  std::vector<double> row_major(RowSpan picked) const;
  /// The number of missing cells in each row.
  std::vector<int> gaps() const;
  /// A column as Block-KM counts it: a level written as a number is that number, any other its sorted position.
  std::vector<double> as_numbers(int column) const;
  bool same_cells(Row a, Row b) const;
};

/// A hash of each row's cells. Picking rows by it gives a sample that does not depend on the order of the file.
std::vector<std::uint64_t> row_hashes(const ScaledTable& table);

/// For each row, the earliest row whose cells are all the same as its own, gaps included.
Rows first_duplicates(const ScaledTable& table);

}  // namespace medoidlab
