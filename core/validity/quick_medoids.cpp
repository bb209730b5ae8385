#include "validity/quick_medoids.hpp"

#include <algorithm>
#include <utility>

#include "medoids/fasterpam.hpp"
#include "medoids/starts.hpp"

namespace medoidlab {
namespace {

constexpr int kAdditionsTried = 24;

/// Tries rows at even steps along the running cost, which favours those far from every medoid.
Row best_addition(const SwapState& state) {
  const Problem& problem = state.problem();
  Row best = state.medoids().front();
  double most_gain = 0;
  double running = 0;
  std::vector<double> distances(problem.size());
  for (Row row = 0; row < problem.size(); ++row) {
    running += state.nearest()[row];
    if (!problem.allowed[row] || running * kAdditionsTried < state.cost()) continue;
    running = 0;
    problem.distance().fill(row, 0, distances);
    double gain = 0;
    for (Row other = 0; other < problem.size(); ++other)
      gain += std::max(state.nearest()[other] - distances[other], 0.0);
    if (gain > most_gain) {
      most_gain = gain;
      best = row;
    }
  }
  return best;
}

auto least_missed_slot(const SwapState& state) {
  std::vector<double> losses(state.medoids().size());
  for (Row row = 0; row < state.problem().size(); ++row) {
    losses[state.nearest_slot()[row]] += state.second()[row] - state.nearest()[row];
  }
  return std::ranges::min_element(losses) - losses.begin();
}

/// Once distances are stored, the columns would only tempt each sample to work them out again.
Problem lightened(Problem problem) {
  if (problem.distance().effort() == 1) problem.data.table = nullptr;
  return problem;
}

}  // namespace

Clustering quick_medoids(const Problem& posed, int starts, const Context& context) {
  const Problem problem = lightened(posed);
  Clustering best{.cost = kInfinity};
  for (int start = 0; start < starts; ++start) {
    Random random(start);
    const Rows medoids = settle_on_samples(problem, spread_start(problem, random), random, context);
    Clustering attempt = fasterpam(problem, medoids, context);
    if (clearly_less(attempt.cost, best.cost)) best = std::move(attempt);
  }
  return best;
}

Clustering medoids_from_neighbour(const Problem& problem, RowSpan medoids, const Context& context) {
  const SwapState state(problem, medoids, context);
  Rows start = state.medoids();
  if (std::ssize(start) < problem.k) {
    start.push_back(best_addition(state));
  } else {
    start.erase(start.begin() + least_missed_slot(state));
  }
  return fasterpam(lightened(problem), problem.take_distinct(start), context);
}

}  // namespace medoidlab
