#include "medoids/starts.hpp"

#include <algorithm>

namespace medoidlab {
namespace {

void check_start(const Problem& problem, RowSpan start) {
  if (std::ssize(start) != problem.k) {
    throw Refusal("k is " + grouped(problem.k) + ", but the start has " + counted(std::ssize(start), "row") +
                  ". Give one starting row for each cluster.");
  }
  const auto named = [&](const Rows& rows) { return named_rows(gather(problem.data.source_rows, rows)); };
  for (auto row = start.begin(); row != start.end(); ++row) {
    if (!problem.allowed[*row]) {
      throw Refusal("The starting " + named({*row}) +
                    " has too many missing cells to be a medoid. Choose a fuller row, or let any row be a medoid.");
    }
    for (auto earlier = start.begin(); earlier != row; ++earlier) {
      if (*earlier == *row) throw Refusal("The start names " + named({*row}) + " twice. Choose different rows.");
      if (problem.distance()(*earlier, *row) == 0) {
        throw Refusal("The starting " + named({*earlier, *row}) +
                      " are identical, so one cluster would be empty. Choose rows that differ.");
      }
    }
  }
}

}  // namespace

Rows random_start(const Problem& problem, Random& random, const Context& context) {
  Rows order = problem.candidates();
  random.shuffle(order);
  Rows medoids = problem.take_distinct(order);
  context.emit({.kind = StepKind::start, .text = "drawn at random", .medoids = medoids});
  return medoids;
}

Rows chosen_or_random_start(const Problem& problem, RowSpan chosen, const Context& context) {
  if (chosen.empty()) {
    Random random = context.random();
    return random_start(problem, random, context);
  }
  check_start(problem, chosen);
  Rows medoids(chosen.begin(), chosen.end());
  context.emit({.kind = StepKind::start, .text = "chosen by you", .medoids = medoids});
  return medoids;
}

Rows spread_start(const Problem& problem, Random& random) {
  const Rows candidates = problem.candidates();
  const auto packed = problem.distance().pack(candidates);
  std::vector<double> nearest(candidates.size(), kInfinity);
  std::vector<double> scratch(candidates.size());
  Rows medoids{candidates[random.below(static_cast<Row>(candidates.size()))]};
  while (std::ssize(medoids) < problem.k) {
    packed->fill(medoids.back(), 0, scratch);
    std::ranges::transform(nearest, scratch, nearest.begin(), [](double a, double b) { return std::min(a, b); });
    std::partial_sum(nearest.begin(), nearest.end(), scratch.begin());
    const auto drawn = std::ranges::upper_bound(scratch, random.uniform() * scratch.back());
    if (drawn == scratch.end()) return problem.take_distinct(medoids);
    medoids.push_back(candidates[drawn - scratch.begin()]);
  }
  return medoids;
}

}  // namespace medoidlab
