#include "validity/sampling.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "data/sorting.hpp"
#include "dataset/problem.hpp"

namespace medoidlab {
namespace {

/// A row of a matrix is known by its distances, in whatever order they stand.
std::vector<std::uint64_t> distance_hashes(const Dissimilarity& distance) {
  std::vector<std::uint64_t> hashes(distance.size());
  std::vector<double> distances(distance.size());
  for (Row row = 0; row < distance.size(); ++row) {
    distance.fill(row, 0, distances);
    for (const double value : distances) hashes[row] += mix_bits(std::bit_cast<std::uint64_t>(value));
  }
  return hashes;
}

}  // namespace

Rows content_order(const Dataset& data) {
  const std::vector<std::uint64_t> hashes = data.table ? row_hashes(*data.table) : distance_hashes(*data.distance);
  std::vector<double> keys(hashes.size());
  std::ranges::transform(hashes, keys.begin(), [](std::uint64_t hash) { return static_cast<double>(hash >> 11); });
  return sorted_rows(keys);
}

Row working_size(const Dataset& data, Row most, int k) {
  constexpr double kNarrow = 24;
  constexpr Row kRowsPerCluster = 10;
  const double share = std::clamp(std::sqrt(kNarrow / data.distance->effort()), 0.3, 1.0);
  return std::min(data.size(), std::max(static_cast<Row>(most * share), kRowsPerCluster * k));
}

Rows draw_rows(const Dataset& data, RowSpan order, Row size, int k, Random random, const Context& context) {
  Rows rows = gather(order, random.sample(data.size(), size));
  if (size >= data.size() || count_distinct(data.subset(rows, context), k) == k) return rows;
  for (const Row row : pose(data, count_distinct(data, k), MedoidRule::any).take_distinct(order)) {
    if (std::ranges::find(rows, row) == rows.end()) rows.push_back(row);
  }
  return rows;
}

Note sampled_note(const std::string& what, Row sample, Row rows) {
  return {"sampled", what + " estimated from a sample of " + grouped(sample) + " of the " + counted(rows, "row") + "."};
}

}  // namespace medoidlab
