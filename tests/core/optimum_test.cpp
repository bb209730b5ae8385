#include <algorithm>
#include <catch2/catch_test_macros.hpp>

#include "distance/stored.hpp"
#include "medoids/assign.hpp"
#include "medoids/fasterpam.hpp"
#include "medoids/starts.hpp"
#include "optimum/bound.hpp"
#include "optimum/branch_and_bound.hpp"
#include "optimum/census.hpp"
#include "optimum/deep_search.hpp"
#include "optimum/neighbours.hpp"
#include "support/tables.hpp"

using namespace medoidlab;
using namespace medoidlab::testing;

namespace {

bool may_join(const Problem& problem, RowSpan medoids, Row row) {
  return problem.allowed[row] && std::ranges::none_of(medoids, [&](Row m) { return problem.distance()(m, row) == 0; });
}

bool is_valid(const Problem& problem, RowSpan medoids) {
  for (std::size_t i = 0; i < medoids.size(); ++i) {
    if (!may_join(problem, medoids.first(i), medoids[i])) return false;
  }
  return std::ssize(medoids) == problem.k;
}

double brute_force(const Problem& problem, Rows medoids = {}) {
  if (std::ssize(medoids) == problem.k) return naive_cost(problem.distance(), medoids);
  double least = kInfinity;
  for (Row row = medoids.empty() ? 0 : medoids.back() + 1; row < problem.size(); ++row) {
    if (!may_join(problem, medoids, row)) continue;
    medoids.push_back(row);
    least = std::min(least, brute_force(problem, medoids));
    medoids.pop_back();
  }
  return least;
}

/// Random distances obey no triangle inequality, so swaps get stuck and the relaxation leaves a gap.
Dataset random_matrix(Row size, bool whole, Random& random) {
  std::vector<double> matrix(static_cast<std::size_t>(size) * size);
  for (Row a = 0; a < size; ++a) {
    for (Row b = 0; b < a; ++b)
      matrix[a * size + b] = matrix[b * size + a] = whole ? random.below(12) : random.uniform();
  }
  return {.source_rows = all_rows(size), .distance = stored_distances(matrix, size, false)};
}

Dataset small_dataset(int seed, Random& random) {
  switch (seed % 5) {
    case 0:
      return random_matrix(14, true, random);
    case 1:
      return random_matrix(14, false, random);
    case 2:
      return prepared(random_table({.rows = 12, .numeric = 2, .nominal = 2, .gaps = 0.3, .coarse = true}, seed));
    case 3:
      return prepared(random_table({.rows = 12, .numeric = 2, .coarse = true}, seed), kPlain);
    default:
      return prepared(random_table({.rows = 11}, seed));
  }
}

/// Calls `check` on small problems of every kind, with k from 1 to the number of distinct rows.
template <class Check>
void for_small_problems(Check check) {
  const Context context;
  for (int seed = 0; seed < 60; ++seed) {
    Random random(seed);
    const Dataset data = small_dataset(seed, random);
    const int most = count_distinct(data, data.size());
    for (const int k : {1, 2, 3, 4, most - 1, most}) {
      if (k < 1 || k > most) continue;
      CAPTURE(seed, k);
      const Problem problem = pose(data, k, seed % 2 == 0 ? MedoidRule::fullest : MedoidRule::any);
      check(problem, random_start(problem, random, context), brute_force(problem));
    }
  }
}

SwapState settled(const Problem& problem, RowSpan start) {
  SwapState state(problem, start, Context());
  swap_until_settled(state, Context());
  return state;
}

}  // namespace

TEST_CASE("The bound meets brute force from below, and proves only the best medoids") {
  for_small_problems([](const Problem& problem, const Rows& medoids, double optimum) {
    const Clustering clustering = assign(problem.distance(), medoids, Context());
    const Bound bound = bound_clustering(problem, medoids, clustering.labels, Context());
    CHECK(bound.least <= optimum);
    CHECK(bound.least >= optimum * (1 - 2 * kProofTolerance));
    CHECK(bound.proven == !clearly_less(optimum, clustering.cost));
  });
}

TEST_CASE("The bound is true wherever the budget cuts the search off") {
  int unfinished = 0;
  for_small_problems([&](const Problem& problem, const Rows& medoids, double optimum) {
    const SwapState start = settled(problem, medoids);
    for (const Work work : {0, 3'000, 20'000, 60'000}) {
      const Bracket found = branch_and_bound(start, {.patience = work, .most = work, .stage = ""}, Context());
      CHECK(found.bound <= optimum);
      CHECK(is_valid(problem, found.medoids));
      if (found.bound > 0 && !is_proven(optimum, found.bound)) ++unfinished;
    }
  });
  CHECK(unfinished > 50);
}

TEST_CASE("The deep search finds what brute force finds") {
  int improved = 0;
  for_small_problems([&](const Problem& problem, const Rows& medoids, double optimum) {
    const SwapState start = settled(problem, medoids);
    const Rows best = deep_search(problem, start.medoids(), Context());
    CHECK(is_valid(problem, best));
    CHECK_FALSE(clearly_less(optimum, naive_cost(problem.distance(), best)));
    if (clearly_less(optimum, start.cost())) ++improved;
  });
  CHECK(improved > 10);
}

TEST_CASE("On a hard problem the deep search repeats itself, traces its gains and ends swap-optimal") {
  Random random(5);
  const Problem problem = pose(random_matrix(200, false, random), 12);
  const SwapState start = settled(problem, problem.witness);
  Trace trace;
  const Rows best = deep_search(problem, start.medoids(), Context({.trace = &trace}));
  CHECK(best == deep_search(problem, start.medoids(), Context({.seed = 9, .threads = 3})));
  CHECK(best == settled(problem, best).medoids());

  REQUIRE(trace.steps().size() > 1);
  CHECK(trace.steps().front().kind == StepKind::stage);
  double cost = start.cost();
  for (const Step& step : std::span(trace.steps()).subspan(1)) {
    CHECK(step.kind == StepKind::keep);
    CHECK(step.cost < cost);
    cost = step.cost;
  }
  CHECK(trace.steps().back().medoids == best);
}

TEST_CASE("The census counts twins once and notices whole distances") {
  const Census census = take_census(pose(prepared(numeric_table({{1, 5, 1, 1, 5, 9}}), kPlain), 2), Context());
  CHECK(census.rows == Rows{0, 1, 5});
  CHECK(census.weights == std::vector<double>{3, 2, 1});
  CHECK(census.whole);
  CHECK_FALSE(take_census(pose(prepared(numeric_table({{1, 2, 2.5}}), kPlain), 2), Context()).whole);
}

TEST_CASE("A list of neighbours misses no candidate within the radius") {
  const Dataset data = prepared(random_table({.rows = 80}, 1));
  Random random(1);
  const Rows rows = all_rows(data.size());
  const Rows candidates = random.sample(data.size(), 50);
  Work work = 0;
  Neighbours neighbours(*data.distance, rows, candidates, work);
  for (int trial = 0; trial < 400; ++trial) {
    const Row row = random.below(data.size());
    const double radius = trial % 10 == 0 ? 0 : random.uniform() / 2;
    const auto near = neighbours.within(row, radius);
    Rows listed;
    for (std::size_t i = 0; i < near.candidates.size(); ++i) {
      if (near.distances[i] < radius) listed.push_back(near.candidates[i]);
    }
    std::ranges::sort(listed);
    Rows expected = candidates;
    std::erase_if(expected, [&](Row other) { return (*data.distance)(row, other) >= radius; });
    CHECK(listed == expected);
  }
}
