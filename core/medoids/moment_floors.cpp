#include "medoids/moment_floors.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

#include "dataset/euclidean.hpp"
#include "distance/screens.hpp"

namespace medoidlab {
namespace {

/// More than the relative rounding of a sum over the largest table.
constexpr double kRounding = 1e-9;
constexpr int kLeastRowsPerColumn = 10;

/// The mean of the middle half of some of the cells, which a far row cannot drag away.
double middle_of(const std::vector<double>& cells) {
  std::vector<double> some;
  for (std::size_t i = 0; i < cells.size(); i += 1 + cells.size() / 64) some.push_back(cells[i]);
  std::ranges::sort(some);
  const auto quarter = std::ssize(some) / 4;
  return std::accumulate(some.begin() + quarter, some.end() - quarter, 0.0) /
         static_cast<double>(std::ssize(some) - 2 * quarter);
}

/// Each member as (y, 1, |y|²), with y its offset from their middle. The squared distance from x to it is then its dot
/// product with (-2x, |x|², 1).
std::vector<double> lifted_points(const Dataset& data, RowSpan members) {
  const std::size_t width = data.table->width() + 2;
  std::vector<double> points(members.size() * width);
  for (int column = 0; column < data.table->width(); ++column) {
    const std::vector<double> cells = gather(data.table->values[column], members);
    const double multiplier = std::sqrt(data.table->columns[column].weight);
    const double middle = middle_of(cells) * multiplier;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      const double offset = cells[i] * multiplier - middle;
      points[i * width + column] = offset;
      points[i * width + width - 2] = 1;
      points[i * width + width - 1] += offset * offset;
    }
  }
  return points;
}

/// By Hölder's inequality, Σ√s ≥ √(A³ / B) with A = Σ s / √t and B = Σ s² / t√t, for any positive t. The nearer each t
/// is to its squared distance s, the tighter. A is linear and B quadratic in the lifted point, so both are summed once.
class Moments {
 public:
  explicit Moments(int width) : width_(width), first_(width), second_(static_cast<std::size_t>(width) * width) {}

  void add(const double* point, double t) {
    const double weight = 1 / std::sqrt(t);
    for (int a = 0; a < width_; ++a) {
      first_[a] += weight * point[a];
      const double factor = weight / t * point[a];
      double* const line = &second_[a * width_];
      for (int b = a; b < width_; ++b) line[b] += factor * point[b];
    }
  }

  double floor(const double* point, std::span<double> scratch) const {
    const int one = width_ - 2;
    const int last = width_ - 1;
    const double square = point[last];
    const auto probe = [&](int a) { return a < one ? -2 * point[a] : point[one + last - a]; };
    double linear = 0;
    double quadratic = 0;
    std::ranges::fill(scratch, 0);
    for (int a = 0; a < width_; ++a) {
      const double factor = probe(a);
      const double* const line = &second_[a * width_];
      linear += factor * first_[a];
      quadratic += factor * (2 * scratch[a] + factor * line[a]);
      for (int b = a + 1; b < width_; ++b) scratch[b] += factor * line[b];
    }
    // No term of a squared distance exceeds the sum of the two squared lengths, which bounds what rounding can do.
    linear -= 2 * kRounding * (square * first_[one] + first_[last]);
    quadratic += 8 * kRounding * (square * square * second_[one * width_ + one] + second_.back());
    return linear > 0 ? linear * std::sqrt(linear / quadratic) : 0;
  }

 private:
  int width_;
  std::vector<double> first_;
  /// The upper triangle.
  std::vector<double> second_;
};

}  // namespace

std::vector<double> moment_floors(const Dataset& data, RowSpan members, const Context& context) {
  if (!is_euclidean_space(data)) return {};
  const auto size = static_cast<Row>(members.size());
  const int width = data.table->width() + 2;
  if (size < kLeastRowsPerColumn * width) return {};
  const std::vector<double> points = lifted_points(data, members);
  const auto point = [&](Row i) { return &points[static_cast<std::size_t>(i) * width]; };

  // The floors need to be tight only for rows near the middle, such as the one at this quantile.
  std::vector<double> squares(size);
  for (Row i = 0; i < size; ++i) squares[i] = point(i)[width - 1];
  std::ranges::nth_element(squares, squares.begin() + size / 8);
  const double near = squares[size / 8];
  if (std::sqrt(near) < kLeastScreenedSpread || std::sqrt(std::ranges::max(squares)) > kMostScreenedSpread) return {};

  Moments moments(width);
  for (Row i = 0; i < size; ++i) {
    if (i % kBlockRows == 0) context.checkpoint();
    moments.add(point(i), near + point(i)[width - 1]);
  }
  std::vector<double> floors(size);
  context.parallel_for(size, 1 + 200'000 / (width * width), [&](Row begin, Row end) {
    std::vector<double> scratch(width);
    for (Row i = begin; i < end; ++i) floors[i] = moments.floor(point(i), scratch);
  });
  return floors;
}

}  // namespace medoidlab
