#include "dataset/gaps.hpp"

#include <algorithm>
#include <cmath>

#include "distance/computed.hpp"

namespace medoidlab {

std::optional<std::pair<Row, Row>> find_disjoint_pair(const ScaledTable& table) {
  const std::vector<int> gaps = table.gaps();
  const int most = std::ranges::max(gaps);
  if (2 * most < table.width()) return std::nullopt;
  Rows emptiest;
  for (Row row = 0; row < table.rows; ++row) {
    if (gaps[row] + most >= table.width()) emptiest.push_back(row);
  }
  std::ranges::stable_sort(emptiest, [&](Row a, Row b) { return gaps[a] > gaps[b]; });

  std::int64_t cells_left = 50'000'000;
  for (auto a = emptiest.begin(); a != emptiest.end() && cells_left > 0; ++a) {
    for (auto b = a + 1; b != emptiest.end() && gaps[*a] + gaps[*b] >= table.width(); ++b) {
      const auto in_both = [&](const auto& column) { return !std::isnan(column[*a]) && !std::isnan(column[*b]); };
      if (std::ranges::none_of(table.values, in_both)) return std::pair(std::min(*a, *b), std::max(*a, *b));
      cells_left -= table.width();
    }
  }
  return std::nullopt;
}

double typical_distance(const ScaledTable& table, Distance distance) {
  const Row size = std::min(table.rows, 128);
  const std::vector<std::uint64_t> hashes = row_hashes(table);
  Rows rows = all_rows(table.rows);
  std::ranges::partial_sort(rows, rows.begin() + size, [&](Row a, Row b) { return hashes[a] < hashes[b]; });
  rows.resize(size);

  const auto sample = computed_distances(std::make_shared<ScaledTable>(table.subset(rows)), {distance, kMissing});
  std::vector<double> distances(size);
  double sum = 0;
  int pairs = 0;
  for (Row row = 1; row < size; ++row) {
    const auto earlier = std::span(distances).first(row);
    sample->fill(row, 0, earlier);
    for (const double value : earlier) {
      if (std::isnan(value)) continue;
      sum += value;
      ++pairs;
    }
  }
  return sum > 0 ? sum / pairs : 1;
}

}  // namespace medoidlab
