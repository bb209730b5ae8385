#include "explain/odd_rows.hpp"

#include <algorithm>
#include <functional>

#include "data/scaling.hpp"
#include "data/sorting.hpp"

namespace medoidlab {
namespace {

/// A cluster smaller than this has no quartiles to speak of, and takes the fence of the whole table.
constexpr std::size_t kLeastRows = 8;

/// Where most rows are equally far, as with categories, the quartiles meet; the mean distance stands in for their
/// range.
double fence_of(std::span<const double> sorted) {
  const double upper = quantile(sorted, 0.75);
  const double range = upper - quantile(sorted, 0.25);
  if (range > kTie * upper) return upper + 3 * range;
  return upper + 3 * std::accumulate(sorted.begin(), sorted.end(), 0.0) / static_cast<double>(sorted.size());
}

}  // namespace

Rows border_rows(LabelSpan labels, int k, std::span<const double> silhouettes) {
  std::vector<Row> sizes(k);
  for (const int label : labels) {
    if (label >= 0) ++sizes[label];
  }
  Rows rows = all_rows(static_cast<Row>(labels.size()));
  std::erase_if(rows, [&](Row row) {
    return labels[row] < 0 || sizes[labels[row]] < 2 || silhouettes[row] >= kBorderSilhouette;
  });
  return gather(rows, sorted_rows(gather(silhouettes, rows)));
}

Outliers find_outliers(LabelSpan labels, int k, std::span<const double> distances) {
  Outliers outliers{.rows = sorted_rows(distances), .fences = {}};
  std::erase_if(outliers.rows, [&](Row row) { return labels[row] < 0; });
  if (outliers.rows.empty()) return outliers;
  std::vector<std::vector<double>> by_cluster(k);
  for (const Row row : outliers.rows) by_cluster[labels[row]].push_back(distances[row]);
  const double common_fence = fence_of(gather(distances, outliers.rows));
  for (const std::vector<double>& sorted : by_cluster) {
    outliers.fences.push_back(sorted.size() < kLeastRows ? common_fence : fence_of(sorted));
  }

  std::erase_if(outliers.rows, [&](Row row) { return distances[row] <= outliers.fences[labels[row]]; });
  const auto excess = [&](Row row) { return distances[row] / outliers.fences[labels[row]]; };
  std::ranges::stable_sort(outliers.rows, std::greater(), excess);
  return outliers;
}

}  // namespace medoidlab
