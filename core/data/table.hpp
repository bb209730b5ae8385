#pragma once

#include <string>
#include <vector>

#include "run/row.hpp"

namespace medoidlab {

/// Past this, sums of squares could overflow.
inline constexpr double kLargestValue = 1e100;

enum class ColumnType { numeric, ordinal, nominal, binary, asymmetric_binary };

struct Column {
  std::string name = {};
  ColumnType type = ColumnType::numeric;
  /// A number, or an index into `levels`; NaN where the cell is missing.
  std::vector<double> values = {};
  /// Ordinal: lowest first. Binary: absent, then present.
  std::vector<std::string> levels = {};
  double weight = 1;
};

/// The features to cluster, or the distances between rows. It knows no file format.
struct Table {
  Row rows = 0;
  std::vector<Column> columns = {};
  Rows excluded = {};
  /// `rows` × `rows` distances, or empty.
  std::vector<double> matrix = {};
};

}  // namespace medoidlab
