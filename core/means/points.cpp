#include "means/points.hpp"

#include <algorithm>
#include <cmath>

namespace medoidlab {

Points::Points(const ScaledTable& table, RowSpan rows)
    : size_(static_cast<Row>(rows.size())), exact_(table.row_major(rows)), rough_(size_, table.width()) {
  origin_.assign(exact_.begin(), exact_.begin() + table.width());
  for (const FittedColumn& column : table.columns) stretch_.push_back(std::sqrt(column.weight));
  const int count = width();
  double farthest = 0;
  for (Row row = 0; row < size_; ++row) {
    double* const point = &exact_[static_cast<std::size_t>(row) * count];
    for (int column = 0; column < count; ++column) point[column] = (point[column] - origin_[column]) * stretch_[column];
    farthest = std::max(farthest, square_to(0, point));
  }
  if (farthest > 0) shrink_ = 1 / std::sqrt(farthest);
  for (Row row = 0; row < size_; ++row) {
    const double* const point = exact(row);
    float* const cells = rough_.row(row);
    for (int column = 0; column < count; ++column) cells[column * kTile] = static_cast<float>(point[column] * shrink_);
  }
}

std::vector<double> Points::as_centres(RowSpan rows) const {
  std::vector<double> centres;
  for (const Row row : rows) centres.insert(centres.end(), exact(row), exact(row) + width());
  return centres;
}

std::vector<double> Points::as_scaled_rows(std::span<const double> centres) const {
  std::vector<double> values(centres.size());
  for (std::size_t i = 0; i < values.size(); ++i) values[i] = centres[i] / stretch_[i % width()] + origin_[i % width()];
  return values;
}

std::vector<double> Points::from_scaled_rows(std::span<const double> values) const {
  std::vector<double> centres(values.size());
  for (std::size_t i = 0; i < values.size(); ++i)
    centres[i] = (values[i] - origin_[i % width()]) * stretch_[i % width()];
  return centres;
}

std::vector<float> Points::roughen(std::span<const double> centres) const {
  std::vector<float> values(centres.size());
  for (std::size_t i = 0; i < values.size(); ++i) values[i] = static_cast<float>(centres[i] * shrink_);
  return values;
}

}  // namespace medoidlab
