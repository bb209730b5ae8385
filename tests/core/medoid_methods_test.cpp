#include <algorithm>
#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <set>
#include <string>

#include "medoids/build.hpp"
#include "support/tables.hpp"

using namespace medoidlab;
using namespace medoidlab::testing;
using Catch::Approx;
using Catch::Matchers::ContainsSubstring;

namespace {

const Shape kGappy{.rows = 70, .nominal = 2, .gaps = 0.25, .coarse = true};

bool may_enter(const Problem& problem, RowSpan medoids, Row row) {
  return problem.allowed[row] && std::ranges::none_of(medoids, [&](Row m) { return problem.distance()(m, row) == 0; });
}

Rows naive_build(const Problem& problem) {
  Rows medoids;
  while (std::ssize(medoids) < problem.k) {
    Rows best;
    double least = kInfinity;
    for (Row row = problem.size() - 1; row >= 0; --row) {
      if (!may_enter(problem, medoids, row)) continue;
      Rows more = medoids;
      more.push_back(row);
      const double cost = naive_cost(problem.distance(), more);
      if (!clearly_less(cost, least)) continue;
      least = cost;
      best = more;
    }
    medoids = best;
  }
  return medoids;
}

/// The medoids after the best of all swaps, in rising order; the same if none improves.
Rows naive_swap(const Problem& problem, Rows medoids) {
  std::ranges::sort(medoids);
  Rows best = medoids;
  double least = naive_cost(problem.distance(), medoids);
  for (Row row = 0; row < problem.size(); ++row) {
    for (int slot = 0; slot < problem.k; ++slot) {
      Rows swapped = medoids;
      swapped.erase(swapped.begin() + slot);
      if (!may_enter(problem, swapped, row)) continue;
      swapped.insert(std::ranges::lower_bound(swapped, row), row);
      const double cost = naive_cost(problem.distance(), swapped);
      if (!clearly_less(cost, least)) continue;
      least = cost;
      best = swapped;
    }
  }
  return best;
}

Rows sorted(Rows rows) {
  std::ranges::sort(rows);
  return rows;
}

std::vector<Step> steps_of(const Table& table, const Settings& settings, StepKind kind) {
  Trace trace;
  run(table, settings, {.trace = &trace});
  std::vector<Step> steps = trace.steps();
  std::erase_if(steps, [&](const Step& step) { return step.kind != kind; });
  return steps;
}

}  // namespace

TEST_CASE("BUILD and PAM equal their naive twins") {
  const Shape shape = GENERATE(Shape{.rows = 210}, Shape{.rows = 90, .numeric = 2, .coarse = true}, kGappy);
  const Preparation preparation = shape.coarse ? kPlain : Preparation{.distance = Distance::euclidean};
  const Table table = random_table(shape, 7);
  const Problem problem = pose(prepared(table, preparation), 3);
  Rows medoids = naive_build(problem);
  CHECK(build_start(problem, Context()) == medoids);
  for (Rows before; before != medoids;) before = std::exchange(medoids, naive_swap(problem, medoids));
  const Result result = run(table, {.k = 3, .method = "pam", .preparation = preparation});
  CHECK(sorted(result.medoids) == medoids);
}

TEST_CASE("PAM leaves the local optimum that stops alternation, and shows every swap") {
  const Table table = numeric_table({{0, 1, 2, 10, 11, 12, 20, 21, 22}});
  const Settings settings{.k = 3, .method = "pam", .preparation = kPlain, .start = {0, 1, 5}};
  const Result result = run(table, settings);
  CHECK(result.cost == 6);
  const std::vector<Step> swaps = steps_of(table, settings, StepKind::swap);
  CHECK(std::ssize(swaps) == 3 * 6 * (result.iterations + 1));
  CHECK(std::ranges::count(swaps, true, &Step::accepted) == result.iterations);
}

TEST_CASE("random swaps stop only when every swap has failed, each once") {
  const std::string method = GENERATE("random-swap", "clarans");
  const Table table = random_table({.rows = 30}, 8);
  Settings settings{.k = 3, .method = method};
  if (method == "clarans") settings.parameters["starts"] = 1;
  const std::vector<Step> swaps = steps_of(table, settings, StepKind::swap);
  std::multiset<std::pair<Row, Row>> failed;
  for (auto step = swaps.rbegin(); step != swaps.rend() && !step->accepted; ++step)
    failed.emplace(step->leaving, step->entering);
  CHECK(failed.size() == 3 * 27);
  CHECK(std::set(failed.begin(), failed.end()).size() == 3 * 27);
  const Rows medoids = sorted(run(table, settings).medoids);
  CHECK(naive_swap(pose(prepared(table), 3), medoids) == medoids);
}

TEST_CASE("medoid methods keep their promises on ties and gaps") {
  const std::string method = GENERATE("skm", "fkm", "purity", "crow", "pam", "random-swap", "clara", "clarans");
  const int k = GENERATE(1, 6);
  CAPTURE(method, k);
  Shape shape = kGappy;
  if (method == "purity") shape.nominal = 0;
  const Table table = random_table(shape, 9);
  const Problem problem = pose(prepared(table), k);
  const Result result = run(table, {.k = k, .method = method}, {.seed = 4});
  CHECK(result.cost == Approx(naive_cost(problem.distance(), result.medoids)));
  CHECK(std::ranges::is_sorted(result.history, std::greater()));
  for (int cluster = 0; cluster < k; ++cluster) {
    CHECK(result.labels[result.medoids[cluster]] == cluster);
    CHECK(may_enter(problem, RowSpan(result.medoids).first(cluster), result.medoids[cluster]));
  }
  Trace trace;
  CHECK(run(table, {.k = k, .method = method}, {.seed = 4, .threads = 3}).medoids == result.medoids);
  CHECK(run(table, {.k = k, .method = method}, {.seed = 4, .trace = &trace}).medoids == result.medoids);
}

TEST_CASE("restarts keep the cheapest attempt") {
  const auto [method, attempts] =
      GENERATE(table<std::string, int>({{"skm", 20}, {"fkm", 10}, {"clara", 5}, {"clarans", 2}}));
  const Table rows = random_table({.rows = 120, .groups = 7}, 10);
  const std::vector<Step> kept = steps_of(rows, {.k = 5, .method = method}, StepKind::keep);
  REQUIRE(std::ssize(kept) == attempts);
  CHECK(run(rows, {.k = 5, .method = method}).cost == std::ranges::min(kept, {}, &Step::cost).cost);
}

TEST_CASE("SFKM starts from the rows with the least v") {
  // The rows' total distances are 12, 10 and 18, so v is 2/10 + 10/18, 2/12 + 8/18 and 10/12 + 8/10.
  const Settings settings{.k = 2, .method = "sfkm", .preparation = kPlain};
  const Step rank = steps_of(numeric_table({{0, 2, 10}}), settings, StepKind::rank).front();
  CHECK(rank.rows == Rows{1, 0, 2});
  CHECK(rank.values[0] == Approx(2.0 / 12 + 8.0 / 18));
  CHECK(rank.values[2] == Approx(10.0 / 12 + 8.0 / 10));
  CHECK_THROWS_WITH(
      run(numeric_table({{0, 5, 5, 10}}), settings),
      ContainsSubstring("empty cluster") && ContainsSubstring("rows 2 and 3 are identical, so cluster 2"));
}

TEST_CASE("every start of SKM holds the most central row") {
  const Settings settings{.k = 2, .method = "skm", .preparation = kPlain};
  const std::vector<Step> starts = steps_of(numeric_table({{0, 1, 4, 9, 20}}), settings, StepKind::start);
  CHECK(std::ranges::count(starts, 2, [](const Step& step) { return step.medoids.front(); }) == 20);
}

TEST_CASE("the purity start takes the middle of each slice, and refuses negative values") {
  const Table table = numeric_table({{9, 5, 7, 6, 8, 10}, {1, 5, 3, 4, 2, 0}});
  CHECK(steps_of(table, {.k = 2, .method = "purity", .preparation = kPlain}, StepKind::start)[0].medoids == Rows{3, 0});
  CHECK_THROWS_WITH(run(table, {.k = 2, .method = "purity", .preparation = {.scale = Scale::z}}),
                    ContainsSubstring("negative"));
}

TEST_CASE("crows improve on their scatter, and the best memory is the start") {
  const Table table = random_table({.rows = 100, .groups = 6}, 11);
  const Settings settings{.k = 6, .method = "crow", .parameters = {{"awareness", 0}}};
  const std::vector<Step> moves = steps_of(table, settings, StepKind::move);
  const double best = std::ranges::min(moves, {}, &Step::cost).cost;
  CHECK(best < std::ranges::min(std::span(moves).first(20), {}, &Step::cost).cost);
  CHECK(run(table, settings).history.front() == Approx(best));
}
