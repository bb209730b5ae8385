#include "dataset/checks.hpp"

#include <algorithm>
#include <cmath>

namespace medoidlab {

void check_column(const Column& column, Row table_rows, RowSpan rows) {
  const std::string subject = "The column " + in_quotes(column.name);
  if (std::ssize(column.values) != table_rows) throw Refusal(subject + " needs one value for each row.");
  if (!(column.weight == 0 || (column.weight >= 1e-6 && column.weight <= 1e6))) {
    throw Refusal(subject + " needs a weight from 0.000001 to 1,000,000, or 0 to leave it out.");
  }
  const auto levels = static_cast<double>(column.levels.size());
  if (column.type == ColumnType::asymmetric_binary && levels > 2) {
    throw Refusal(subject + " has more than two levels, so it cannot be an asymmetric binary. Make it nominal.");
  }
  const auto refuse = [&](Row row, const std::string& what, const std::string& remedy) {
    throw Refusal(subject + " has " + what + " in " + named_rows({&row, 1}) + ". " + remedy);
  };
  for (const Row row : rows) {
    const double value = column.values[row];
    if (std::abs(value) > kLargestValue) {
      refuse(row, std::isinf(value) ? "an infinite value" : "a value beyond 1e100",
             "Correct or empty that cell, or leave the row or the column out.");
    }
    if (column.type != ColumnType::numeric && !std::isnan(value) &&
        (value < 0 || value >= levels || value != std::floor(value))) {
      refuse(row, "a value that is not the index of one of its levels", "Give each category a level.");
    }
  }
}

void check_matrix(Table& table, RowSpan rows) {
  if (std::ssize(table.matrix) != std::int64_t{table.rows} * table.rows) {
    throw Refusal("A distance matrix must be square, with one row and one column for each of its " +
                  counted(table.rows, "item") + ".");
  }
  const auto refuse = [](Row a, Row b, const std::string& fault) {
    throw Refusal("In the distance matrix, the distance in row " + std::to_string(a + 1) + ", column " +
                  std::to_string(b + 1) + " " + fault);
  };
  const auto cell = [&](Row a, Row b) -> double& { return table.matrix[static_cast<std::size_t>(a) * table.rows + b]; };
  for (const Row a : rows) {
    for (const Row b : rows) {
      const double distance = cell(a, b);
      if (!(distance >= 0 && distance <= kLargestValue)) {
        refuse(a, b, "is missing, negative or infinite. Correct it, or leave that row out.");
      }
      if (a == b && distance != 0)
        refuse(a, b, "is not 0. If the matrix holds similarities, turn them into distances.");
      if (b >= a) continue;
      if (std::abs(distance - cell(b, a)) > 1e-6 * std::max(distance, cell(b, a))) {
        refuse(a, b, "differs from its mirror image. Make the two equal, or give one triangle only.");
      }
      cell(a, b) = cell(b, a);
    }
  }
}

}  // namespace medoidlab
