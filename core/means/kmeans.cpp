#include "means/kmeans.hpp"

#include <algorithm>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "data/numbers_only.hpp"
#include "distance/computed.hpp"
#include "means/lloyd.hpp"
#include "medoids/assign.hpp"
#include "medoids/starts.hpp"
#include "run/ceiling.hpp"

namespace medoidlab {
namespace {

/// The table, its tiles and a copy of both, in doubles.
constexpr double kBytesPerCell = 4 * sizeof(double);

Rows complete_rows(const Problem& problem) {
  const std::vector<int> gaps = problem.data.table->gaps();
  Rows rows = all_rows(problem.size());
  std::erase_if(rows, [&](Row row) { return gaps[row] > 0; });
  // The witness takes the fullest rows first, so it has a gap only if the complete ones are too few.
  if (std::ranges::any_of(problem.witness, [&](Row row) { return gaps[row] > 0; })) {
    throw Refusal("k-means is fitted to rows with no missing cell, and fewer than " + grouped(problem.k) +
                  " of those differ. Use auto, a k-medoids method, which compares rows on the cells that they have.");
  }
  return rows;
}

/// The user's starting rows, as positions among the complete ones.
Rows start_among(const Rows& complete, const Problem& problem, RowSpan chosen, const Context& context) {
  Rows start;
  for (const Row row : chosen) {
    if (!std::ranges::binary_search(complete, row)) {
      throw Refusal("The starting " + named_rows(Rows{problem.data.source_rows[row]}) +
                    " has a missing cell, so it cannot be a centre. Choose a complete row.");
    }
    start.push_back(static_cast<Row>(std::ranges::lower_bound(complete, row) - complete.begin()));
  }
  if (!chosen.empty()) chosen_or_random_start(problem, chosen, context.silent());
  return start;
}

/// Measures the centres as further rows of the table, so that gaps and ties are treated as for any medoid.
void assign_to_centres(const Problem& problem, Clustering& result, const Context& context) {
  const ScaledTable& table = *problem.data.table;
  auto extended = std::make_shared<ScaledTable>(ScaledTable{table.rows + problem.k, table.columns});
  for (int column = 0; column < table.width(); ++column) {
    std::vector<double>& values = extended->values.emplace_back(extended->rows);
    std::ranges::copy(table.values[column], values.begin());
    for (int i = 0; i < problem.k; ++i) values[table.rows + i] = result.centres[i * table.width() + column];
  }
  Rows centres = all_rows(problem.k);
  for (Row& row : centres) row += table.rows;
  Clustering assigned = assign(*computed_distances(extended, problem.data.formula), centres, context);
  result.labels = std::move(assigned.labels);
  result.distances = std::move(assigned.distances);
  result.labels.resize(table.rows);
  result.distances.resize(table.rows);
  result.cost = 0;
  for (const double distance : result.distances) result.cost += distance * distance;
}

Rows nearest_members(const Problem& problem, const Clustering& result) {
  Rows nearest(problem.k, kNoRow);
  const auto rank = [&](Row row) { return std::pair(!problem.allowed[row], result.distances[row]); };
  for (Row row = 0; row < problem.size(); ++row) {
    Row& best = nearest[result.labels[row]];
    if (best == kNoRow || rank(row) < rank(best)) best = row;
  }
  if (std::ranges::count(nearest, kNoRow) > 0) {
    throw Refusal("k-means ended with an empty cluster. Raise the iteration limit, choose a smaller k, or use auto.");
  }
  return nearest;
}

}  // namespace

Clustering kmeans(const Problem& problem, RowSpan chosen, const KmeansOptions& options, const Context& context) {
  const ScaledTable& table = *problem.data.table;
  require_numbers(table, "k-means takes the mean of each column");
  if (problem.data.formula.distance != Distance::euclidean) {
    throw Refusal(
        "k-means needs the Euclidean distance, since a mean is the middle of a cluster under no other. "
        "Choose that distance, or use auto, a k-medoids method, which takes any.");
  }
  require_memory("k-means", table.rows, kBytesPerCell * table.rows * table.width(), "Use auto, which needs less.");
  const Rows complete = complete_rows(problem);
  const Rows start = start_among(complete, problem, chosen, context);

  Clustering result = fit_centres(Points(table, complete), problem.k, start, options, context.within(complete));
  assign_to_centres(problem, result, context);
  result.medoids = nearest_members(problem, result);
  const Row others = table.rows - static_cast<Row>(complete.size());
  if (others == 0) {
    result.history.back() = result.cost;
  } else {
    result.notes.push_back({"fitted-on-complete-rows", "k-means was fitted to the " +
                                                           counted(std::ssize(complete), "complete row") +
                                                           ". It assigned " + counted(others, "row") +
                                                           " with missing cells by the cells present."});
  }
  return result;
}

}  // namespace medoidlab
