#include "medoids/restarted.hpp"

#include <functional>
#include <string>
#include <vector>

#include "medoids/assign.hpp"
#include "medoids/blocks.hpp"
#include "medoids/starts.hpp"
#include "medoids/update.hpp"
#include "run/restarts.hpp"

namespace medoidlab {
namespace {

/// `draw` gives rows in order of preference; the first k that can be medoids together are the start.
Clustering alternate_from_each(const Problem& problem, int starts, const std::string& how,
                               const std::function<Rows(Random&)>& draw, const AlternateOptions& options,
                               const Context& context) {
  const auto refine = [&](Attempt& attempt) {
    const Rows start = problem.take_distinct(draw(attempt.random));
    attempt.context.emit({.kind = StepKind::start, .text = how, .medoids = start});
    return alternate(problem, start, options, attempt.context);
  };
  return best_of({.count = starts, .side_by_side = problem.size() <= kMostRowsSideBySide}, refine, context);
}

Row most_central_row(Problem problem, const Context& context) {
  problem.k = 1;
  return best_medoids(problem, Labels(problem.size(), 0), {}, context).front();
}

}  // namespace

Clustering skm(const Problem& problem, int starts, const AlternateOptions& options, const Context& context) {
  const Row centre = most_central_row(problem, context);
  const auto draw = [&](Random& random) {
    Rows rows = random_start(problem, random, context.silent());
    rows.insert(rows.begin(), centre);
    return rows;
  };
  return alternate_from_each(problem, starts, "the most central row, and others drawn at random", draw, options,
                             context);
}

Clustering fkm(const Problem& problem, int starts, const AlternateOptions& options, const Context& context) {
  const Clustering first = assign(problem.distance(), block_start(problem, context), context);
  context.emit({.kind = StepKind::assign, .medoids = first.medoids, .cost = first.cost});
  std::vector<Rows> groups = members_of(first.labels, problem.k);
  for (Rows& group : groups) std::erase_if(group, [&](Row row) { return !problem.allowed[row]; });
  const auto draw = [&](Random& random) {
    Rows rows;
    for (const Rows& group : groups) rows.push_back(group[random.below(static_cast<Row>(group.size()))]);
    return rows;
  };
  return alternate_from_each(problem, starts, "one random member of each first group", draw, options, context);
}

}  // namespace medoidlab
