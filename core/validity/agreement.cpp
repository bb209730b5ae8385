#include "validity/agreement.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "validity/matching.hpp"

namespace medoidlab {
namespace {

std::int64_t pairs_among(std::int64_t rows) { return rows * (rows - 1) / 2; }

std::int64_t pairs_within(const std::vector<Row>& sizes) {
  std::int64_t pairs = 0;
  for (const Row size : sizes) pairs += pairs_among(size);
  return pairs;
}

std::vector<Row> cell_sizes(const Contingency& table) {
  std::vector<Row> sizes;
  for (const auto& cells : table.cells) {
    for (const auto& cell : cells) sizes.push_back(cell.count);
  }
  return sizes;
}

/// Eq. 14.
Score adjusted_rand(const Contingency& table) {
  const std::int64_t all = pairs_among(table.rows);
  const std::int64_t clustered = pairs_within(table.cluster_sizes);
  const std::int64_t classed = pairs_within(table.class_sizes);
  if (clustered == classed && (classed == 0 || classed == all)) {
    return Score::undefined(
        "Clusters and classes both put all rows together, or all apart, so chance would agree too.");
  }
  const double expected = static_cast<double>(clustered) * (static_cast<double>(classed) / static_cast<double>(all));
  const double most = static_cast<double>(clustered + classed) / 2;
  return {(static_cast<double>(pairs_within(cell_sizes(table))) - expected) / (most - expected)};
}

double entropy(const std::vector<Row>& sizes, double rows) {
  double sum = 0;
  for (const Row size : sizes) {
    if (size > 0) sum -= size / rows * std::log(size / rows);
  }
  return sum;
}

Score normalised_mutual_information(const Contingency& table) {
  const double apart = entropy(table.cluster_sizes, table.rows) + entropy(table.class_sizes, table.rows);
  if (apart == 0) return Score::undefined("There is one cluster and one class, so there is no information to share.");
  return {std::clamp(2 * (apart - entropy(cell_sizes(table), table.rows)) / apart, 0.0, 1.0)};
}

std::vector<double> best_f1_of_classes(const Contingency& table) {
  std::vector<double> best(table.class_sizes.size());
  for (std::size_t cluster = 0; cluster < table.cells.size(); ++cluster) {
    for (const auto& [group, count] : table.cells[cluster]) {
      best[group] = std::max(best[group], 2.0 * count / (table.cluster_sizes[cluster] + table.class_sizes[group]));
    }
  }
  return best;
}

}  // namespace

Agreement Agreement::undefined(const std::string& reason) {
  const Score none = Score::undefined(reason);
  return {none, none, none, none, none, none, {}};
}

Agreement agreement(const Contingency& table, const Context& context) {
  if (table.rows == 0) return Agreement::undefined("No clustered row has a value in the truth column.");
  const std::vector<int> matches = best_matching(table, context);

  double matched = 0;
  double in_majority = 0;
  for (std::size_t cluster = 0; cluster < table.cells.size(); ++cluster) {
    Row most = 0;
    for (const auto& [group, count] : table.cells[cluster]) {
      most = std::max(most, count);
      if (group == matches[cluster]) matched += count;
    }
    in_majority += most;
  }

  const std::vector<double> f1 = best_f1_of_classes(table);
  double weighted_f1 = 0;
  double plain_f1 = 0;
  int classes = 0;
  for (std::size_t group = 0; group < f1.size(); ++group) {
    weighted_f1 += f1[group] * table.class_sizes[group];
    plain_f1 += f1[group];
    classes += table.class_sizes[group] > 0;
  }

  return {.accuracy = {matched / table.rows},
          .ari = adjusted_rand(table),
          .purity = {in_majority / table.rows},
          .f = {weighted_f1 / table.rows},
          .macro_f = {plain_f1 / classes},
          .nmi = normalised_mutual_information(table),
          .matches = matches};
}

std::vector<double> best_jaccard(const Contingency& table) {
  std::vector<double> best(table.cells.size(), kMissing);
  for (std::size_t cluster = 0; cluster < table.cells.size(); ++cluster) {
    for (const auto& [group, count] : table.cells[cluster]) {
      const double either = table.cluster_sizes[cluster] + table.class_sizes[group] - count;
      best[cluster] = std::fmax(best[cluster], count / either);
    }
  }
  return best;
}

}  // namespace medoidlab
