#include "projection/faithfulness.hpp"

#include <cmath>

#include "projection/distance_rows.hpp"
#include "projection/nearest.hpp"

namespace medoidlab {
namespace {

constexpr Row kFewestRows = 100;
constexpr Row kMostRows = 1000;
constexpr double kMostWork = 1e8;
constexpr int kNeighbours = 10;
/// Landmarks are drawn from stream 0, and would flatter the map.
constexpr std::uint64_t kSampleStream = 1;

std::vector<double> distances_on_map(const Positions& positions, RowSpan rows, double unit) {
  const auto x = gather(positions[0], rows);
  const auto y = gather(positions[1], rows);
  std::vector<double> distances(rows.size() * rows.size());
  for (std::size_t a = 0; a < rows.size(); ++a) {
    for (std::size_t b = 0; b < rows.size(); ++b) {
      const double across = (x[a] - x[b]) / unit;
      const double up = (y[a] - y[b]) / unit;
      distances[a * rows.size() + b] = std::sqrt(across * across + up * up);
    }
  }
  return distances;
}

std::vector<double> below_diagonal(std::span<const double> square, Row size) {
  std::vector<double> pairs;
  pairs.reserve(square.size() / 2);
  for (Row row = 1; row < size; ++row) pairs.insert(pairs.end(), &square[row * size], &square[row * size + row]);
  return pairs;
}

std::optional<double> trustworthiness(const DistanceSquare& truth, std::span<const double> shown,
                                      const Context& context) {
  const Row size = truth.size;
  const int k = std::min(kNeighbours, (size - 1) / 2);
  if (k < 1) return {};
  const double excess = context.parallel_sum(size, 64, [&](Row begin, Row end) {
    double sum = 0;
    for (Row row = begin; row < end; ++row) {
      for (const Neighbour& neighbour : least_of(shown.subspan(row * size, size), k, row)) {
        const double reach = truth[row][neighbour.row];
        // The row itself is among those counted, which makes the count a rank from 1.
        const auto rank = std::ranges::count_if(truth[row], [reach](double d) { return clearly_less(d, reach); });
        if (rank > k) sum += static_cast<double>(rank - k);
      }
    }
    return sum;
  });
  return 1 - 2 * excess / (size * k * (2.0 * size - 3 * k - 1));
}

}  // namespace

std::optional<double> correlation(std::span<const double> a, std::span<const double> b) {
  double count = 0;
  double sum_a = 0;
  double sum_b = 0;
  for (std::size_t i = 0; i < a.size(); ++i) {
    if (std::isnan(a[i])) continue;
    ++count;
    sum_a += a[i];
    sum_b += b[i];
  }
  const double mean_a = sum_a / count;
  const double mean_b = sum_b / count;
  double squares_a = 0;
  double squares_b = 0;
  double products = 0;
  for (std::size_t i = 0; i < a.size(); ++i) {
    if (std::isnan(a[i])) continue;
    squares_a += (a[i] - mean_a) * (a[i] - mean_a);
    squares_b += (b[i] - mean_b) * (b[i] - mean_b);
    products += (a[i] - mean_a) * (b[i] - mean_b);
  }
  const auto varies = [count](double squares, double mean) {
    return std::isfinite(squares) && std::sqrt(squares / count) > kTie * std::abs(mean);
  };
  if (!varies(squares_a, mean_a) || !varies(squares_b, mean_b)) return {};
  return std::clamp(products / std::sqrt(squares_a) / std::sqrt(squares_b), -1.0, 1.0);
}

Faithfulness measure_faithfulness(const Dissimilarity& distance, const Positions& positions, const Context& context) {
  const double affordable = std::clamp<double>(std::sqrt(kMostWork / distance.effort()), kFewestRows, kMostRows);
  const Rows rows = context.random(kSampleStream).sample(distance.size(), static_cast<Row>(affordable));
  const DistanceSquare truth(distance, rows, context);
  const std::vector<double> shown = distances_on_map(positions, rows, truth.unit);
  return {.correlation = correlation(below_diagonal(truth.values, truth.size), below_diagonal(shown, truth.size)),
          .trustworthiness = trustworthiness(truth, shown, context),
          .rows = truth.size};
}

}  // namespace medoidlab
