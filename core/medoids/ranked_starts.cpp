#include "medoids/ranked_starts.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numeric>
#include <string>
#include <vector>

#include "data/numbers_only.hpp"
#include "run/ceiling.hpp"

namespace medoidlab {
namespace {

/// The allowed rows by rising score. Scores that differ only by rounding keep the order of their rows.
Rows rank_rows(const Problem& problem, const std::vector<double>& scores, const std::string& name,
               const Context& context) {
  Rows order = problem.candidates();
  std::ranges::stable_sort(order, {}, [&](Row row) { return scores[row]; });
  for (auto first = order.begin(); first != order.end();) {
    const auto last =
        std::find_if(first, order.end(), [&](Row row) { return clearly_less(scores[*first], scores[row]); });
    std::sort(first, last);
    first = last;
  }
  if (context.tracing()) {
    context.emit({.kind = StepKind::rank, .text = name, .rows = order, .values = gather(scores, order)});
  }
  return order;
}

/// For each row j, the sum over rows i of `weights[i]` times their distance.
std::vector<double> weighted_totals(const Dissimilarity& distance, const std::vector<double>& weights,
                                    const Context& context) {
  std::vector<double> totals(distance.size());
  const auto add_up = [&](Row begin, Row end) {
    std::vector<double> block(end - begin);
    for (Row from = 0; from < distance.size(); ++from) {
      if (from % kBlockRows == 0) context.checkpoint();
      distance.fill(from, begin, block);
      for (Row i = 0; i < end - begin; ++i) totals[begin + i] += weights[from] * block[i];
    }
  };
  context.parallel_for(distance.size(), kBlockRows / 2, add_up, "Finding the most central rows");
  return totals;
}

void refuse_empty_clusters(const Problem& problem, RowSpan start) {
  Rows identical;
  Rows empty;
  for (int cluster = 0; cluster < problem.k; ++cluster) {
    const RowSpan earlier = start.first(cluster);
    const auto twin =
        std::ranges::find_if(earlier, [&](Row row) { return problem.distance()(row, start[cluster]) == 0; });
    if (twin == earlier.end()) continue;
    if (std::ranges::find(identical, *twin) == identical.end()) identical.push_back(*twin);
    identical.push_back(start[cluster]);
    empty.push_back(cluster + 1);
  }
  if (empty.empty()) return;

  std::string clusters = empty.size() == 1 ? "cluster " : "clusters ";
  for (const Row number : empty) {
    if (number != empty.front()) clusters += number == empty.back() ? " and " : ", ";
    clusters += std::to_string(number);
  }
  std::ranges::sort(identical);
  throw Refusal(
      "SFKM leaves an empty cluster here: its starting " + named_rows(gather(problem.data.source_rows, identical)) +
      (identical.size() == empty.size() + 1 ? " are identical, so " : " fall into sets of identical rows, so ") +
      clusters + " would get no rows. Use block-km or auto, which never start from identical rows.");
}

std::vector<double> purities(const ScaledTable& table) {
  std::vector<double> largest(table.rows);
  std::vector<double> sums(table.rows);
  for (int column = 0; column < table.width(); ++column) {
    for (Row row = 0; row < table.rows; ++row) {
      const double value = table.values[column][row];
      if (std::isnan(value)) continue;
      if (value < 0) {
        throw Refusal("The purity method needs values that are not negative, and " +
                      named_columns({table.columns[column].name}) +
                      " has negative ones on this scale. Use the minmax or rank scale, or the auto method.");
      }
      largest[row] = std::max(largest[row], value);
      sums[row] += value;
    }
  }
  for (Row row = 0; row < table.rows; ++row) largest[row] = sums[row] > 0 ? largest[row] / sums[row] : 0;
  return largest;
}

}  // namespace

Rows sfkm_start(const Problem& problem, const Context& context) {
  require_rows("SFKM", problem.size(), kMostPairedRows, "Use block-km or auto, which take any number of rows.");
  std::vector<double> shares = weighted_totals(problem.distance(), std::vector(problem.size(), 1.0), context);
  for (double& share : shares) share = share > 0 ? 1 / share : 0;
  Rows start = rank_rows(problem, weighted_totals(problem.distance(), shares, context), "v", context);
  start.resize(problem.k);
  refuse_empty_clusters(problem, start);
  context.emit({.kind = StepKind::start, .text = "the most central rows, those with the least v", .medoids = start});
  return start;
}

Rows purity_start(const Problem& problem, const Context& context) {
  require_numbers(*problem.data.table, "The purity method adds up each row");
  Rows order = rank_rows(problem, purities(*problem.data.table), "purity", context);
  const Rows first = first_duplicates(*problem.data.table);
  std::erase_if(order, [&](Row row) { return first[row] != row; });

  Rows middles;
  for (std::int64_t slice = 0; slice < problem.k; ++slice) {
    middles.push_back(order[(2 * slice + 1) * std::ssize(order) / (2 * problem.k)]);
  }
  Rows start = problem.take_distinct(middles);
  context.emit({.kind = StepKind::start, .text = "evenly spaced in order of purity", .medoids = start});
  return start;
}

}  // namespace medoidlab
