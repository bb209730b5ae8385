#include <algorithm>
#include <cmath>

#include "data/scaling.hpp"
#include "data/sorting.hpp"
#include "explain/profile.hpp"
#include "validity/contingency.hpp"

namespace medoidlab {
namespace {

constexpr int kMostBins = 24;
constexpr int kMostLevels = 40;
/// A level describes a cluster only if this share of its rows have it, or no level is commoner.
constexpr double kLeastTypicalShare = 0.25;

double squared(double x) { return x * x; }

/// As adjusted R²: with few rows to a cluster, chance alone puts much of the variation between them.
double separation_from(double within, double total, const ColumnProfile& profile) {
  const Row rows = profile.overall.present;
  const auto groups = std::ranges::count_if(profile.clusters, [](const auto& cluster) { return cluster.present > 0; });
  if (total <= 0 || rows <= groups) return 0;
  return std::clamp(1 - within / total * (rows - 1) / static_cast<double>(rows - groups), 0.0, 1.0);
}

/// Whole numbers get bins of a whole width, or the histogram would be a comb.
std::vector<double> edges_for(std::span<const double> sorted) {
  double low = sorted.front();
  const double range = sorted.back() - low;
  int bins = std::clamp(static_cast<int>(2 * std::sqrt(sorted.size())), 4, kMostBins);
  double width = range / bins;
  if (range == 0 || std::ranges::all_of(sorted, [](double value) { return value == std::floor(value); })) {
    width = std::ceil((range + 1) / bins);
    bins = static_cast<int>(std::ceil((range + 1) / width));
    low -= 0.5;
  }
  std::vector<double> edges(bins + 1);
  for (int i = 0; i <= bins; ++i) edges[i] = low + i * width;
  return edges;
}

ClusterProfile profile_values(std::span<const double> sorted, std::span<const double> edges) {
  ClusterProfile profile{.present = static_cast<Row>(sorted.size()), .counts = std::vector<Row>(edges.size() - 1)};
  if (sorted.empty()) return profile;
  double sum = 0;
  std::size_t bin = 0;
  for (const double value : sorted) {
    while (bin + 2 < edges.size() && value >= edges[bin + 1]) ++bin;
    ++profile.counts[bin];
    sum += value - sorted.front();
  }
  profile.spread = {.mean = sorted.front() + sum / profile.present,
                    .min = sorted.front(),
                    .lower = quantile(sorted, 0.25),
                    .median = quantile(sorted, 0.5),
                    .upper = quantile(sorted, 0.75),
                    .max = sorted.back()};
  return profile;
}

ColumnProfile profile_quantity(const Column& column, LabelSpan labels, int k) {
  std::vector<double> all;
  std::vector<std::vector<double>> by_cluster(k);
  for (const Row row : sorted_rows(column.values)) {
    if (labels[row] < 0) continue;
    all.push_back(column.values[row]);
    by_cluster[labels[row]].push_back(column.values[row]);
  }
  if (all.empty()) return {};

  ColumnProfile profile;
  const bool is_ordinal = column.type == ColumnType::ordinal;
  std::vector<double> edges;
  if (is_ordinal && column.levels.size() <= kMostLevels) {
    profile.levels = all_rows(static_cast<Row>(column.levels.size()));
    for (int i = 0; i <= std::ssize(column.levels); ++i) edges.push_back(i - 0.5);
  } else {
    edges = profile.edges = edges_for(all);
  }
  profile.overall = profile_values(all, edges);
  const double mean = profile.overall.spread->mean;
  double total = 0;
  for (const double value : all) total += squared(value - mean);

  double within = total;
  for (const std::vector<double>& values : by_cluster) {
    ClusterProfile& cluster = profile.clusters.emplace_back(profile_values(values, edges));
    if (values.empty() || total == 0) continue;
    within -= cluster.present * squared(cluster.spread->mean - mean);
    cluster.contrast = (cluster.spread->mean - mean) / std::sqrt(total / profile.overall.present);
    if (!profile.levels.empty()) cluster.typical = static_cast<int>(values[(values.size() - 1) / 2]);
  }
  profile.separation = separation_from(within, total, profile);
  return profile;
}

/// Every level, or the commonest and -1 for the rest.
std::vector<int> levels_to_show(const std::vector<Row>& sizes) {
  std::vector<int> levels = all_rows(static_cast<Row>(sizes.size()));
  if (levels.size() <= kMostLevels) return levels;
  std::ranges::stable_sort(levels, [&](int a, int b) { return sizes[a] > sizes[b]; });
  levels.resize(kMostLevels);
  levels.back() = -1;
  return levels;
}

void find_typical(ClusterProfile& cluster, const ColumnProfile& profile, bool is_binary) {
  if (cluster.present == 0) return;
  const int named = static_cast<int>(profile.levels.size()) - (profile.levels.back() < 0);
  const Row commonest = std::ranges::max(std::span(cluster.counts).first(named));
  for (int bin = 0; bin < named; ++bin) {
    const double share = static_cast<double>(cluster.counts[bin]) / cluster.present;
    const double usual = static_cast<double>(profile.overall.counts[bin]) / profile.overall.present;
    if (share == 0 || (share < kLeastTypicalShare && cluster.counts[bin] < commonest && !is_binary)) continue;
    const double contrast = usual < 1 ? (share - usual) / std::sqrt(usual * (1 - usual)) : 0;
    if (cluster.typical >= 0 && contrast <= cluster.contrast) continue;
    cluster.typical = bin;
    cluster.contrast = contrast;
  }
  if (is_binary && cluster.typical == 0) cluster.contrast = -cluster.contrast;
}

ColumnProfile profile_category(const Column& column, LabelSpan labels, int k) {
  const auto level_count = static_cast<int>(column.levels.size());
  Labels levels(labels.size());
  std::ranges::transform(column.values, levels.begin(), [&](double value) {
    return value >= 0 && value < level_count ? static_cast<int>(value) : -1;
  });
  const Contingency table = cross_tabulate(labels, k, levels, level_count);
  if (table.rows == 0) return {};

  ColumnProfile profile{.levels = levels_to_show(table.class_sizes)};
  const auto bins = static_cast<int>(profile.levels.size());
  std::vector<int> bin_of(level_count, bins - 1);
  for (int bin = 0; bin < bins && profile.levels[bin] >= 0; ++bin) bin_of[profile.levels[bin]] = bin;

  profile.overall = {.present = table.rows, .counts = std::vector<Row>(bins)};
  double total = table.rows;
  for (int level = 0; level < level_count; ++level) {
    profile.overall.counts[bin_of[level]] += table.class_sizes[level];
    total -= squared(table.class_sizes[level]) / table.rows;
  }
  double within = table.rows;
  for (int i = 0; i < k; ++i) {
    ClusterProfile cluster{.present = table.cluster_sizes[i], .counts = std::vector<Row>(bins)};
    for (const auto& [level, count] : table.cells[i]) {
      cluster.counts[bin_of[level]] += count;
      within -= squared(count) / cluster.present;
    }
    find_typical(cluster, profile, column.type != ColumnType::nominal);
    profile.clusters.push_back(std::move(cluster));
  }
  profile.separation = separation_from(within, total, profile);
  return profile;
}

}  // namespace

ColumnProfile profile_column(const Column& column, LabelSpan labels, int k) {
  const bool is_quantity = column.type == ColumnType::numeric || column.type == ColumnType::ordinal;
  return is_quantity ? profile_quantity(column, labels, k) : profile_category(column, labels, k);
}

}  // namespace medoidlab
