#include "medoids/update.hpp"

#include <algorithm>
#include <cmath>

#include "data/sorting.hpp"
#include "distance/column_sums.hpp"
#include "medoids/totals.hpp"

namespace medoidlab {
namespace {

/// The members that may be the medoid, with their totals, in row order.
struct Contest {
  Rows rows;
  std::vector<double> totals;

  Row winner() const {
    const double least = std::ranges::min(totals);
    return rows[std::ranges::find_if(totals, [&](double total) { return !clearly_less(least, total); }) -
                totals.begin()];
  }
};

Contest hold_contest(const Problem& problem, RowSpan members, const std::vector<double>& known_totals, bool keep_all,
                     const Context& context) {
  std::vector<char> wanted = gather(problem.allowed, members);
  if (std::ranges::count(wanted, 0) == std::ssize(wanted)) std::ranges::fill(wanted, 1);
  const std::vector<double> totals = known_totals.empty()
                                         ? least_totals(problem.data, members, wanted, keep_all, context)
                                         : gather(known_totals, members);
  Contest contest;
  for (Row i = 0; i < std::ssize(members); ++i) {
    if (!wanted[i] || std::isinf(totals[i])) continue;
    contest.rows.push_back(members[i]);
    contest.totals.push_back(totals[i]);
  }
  return contest;
}

bool meets_another(const Dissimilarity& distance, RowSpan medoids, int cluster, Row row) {
  for (int other = 0; other < std::ssize(medoids); ++other) {
    if (other != cluster && distance(row, medoids[other]) == 0) return true;
  }
  return false;
}

Step describe(Contest contest, int cluster, Row leaving, const Rows& medoids, Row members) {
  Step step{.kind = StepKind::update, .medoids = medoids, .cluster = cluster, .leaving = leaving};
  step.entering = medoids[cluster];
  if (std::ssize(contest.rows) > Trace::kMostRowsPerStep || members > Trace::kMostRowsPerStep) {
    // The trace keeps only the first rows, so put the best ones there.
    const Rows best_first = sorted_rows(contest.totals);
    contest = {gather(contest.rows, best_first), gather(contest.totals, best_first)};
    step.omitted_rows = members - static_cast<Row>(contest.rows.size());
  }
  step.rows = std::move(contest.rows);
  step.values = std::move(contest.totals);
  return step;
}

}  // namespace

Rows best_medoids(const Problem& problem, LabelSpan labels, RowSpan current, const Context& context) {
  const Dissimilarity& distance = problem.distance();
  const std::vector<Rows> members = members_of(labels, problem.k);
  const ColumnSums* sums = distance.column_sums(context);
  const std::vector<double> known_totals = sums ? sums->within(labels, problem.k, context) : std::vector<double>();

  std::vector<Contest> contests(problem.k);
  const auto hold = [&](int begin, int end) {
    for (int cluster = begin; cluster < end; ++cluster) {
      const bool shown = context.tracing() && std::ssize(members[cluster]) <= Trace::kMostRowsPerStep;
      contests[cluster] = hold_contest(problem, members[cluster], known_totals, shown, context);
    }
  };
  // Large clusters share their own work among the threads.
  const bool small_clusters = problem.size() / problem.k < 1000 && problem.size() > 500;
  context.parallel_for(problem.k, small_clusters ? 1 : problem.k, hold);

  Rows medoids(current.begin(), current.end());
  for (int cluster = 0; cluster < problem.k; ++cluster) {
    const Row winner = contests[cluster].winner();
    if (current.empty()) {
      medoids.push_back(winner);
      continue;
    }
    if (winner != current[cluster] && (distance.is_metric() || !meets_another(distance, medoids, cluster, winner))) {
      medoids[cluster] = winner;
    }
    if (context.tracing()) {
      const auto size = static_cast<Row>(members[cluster].size());
      context.emit(describe(std::move(contests[cluster]), cluster, current[cluster], medoids, size));
    }
  }
  return medoids;
}

}  // namespace medoidlab
