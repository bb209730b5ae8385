#include <algorithm>
#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "catalogue/choices.hpp"
#include "medoids/assign.hpp"
#include "medoids/blocks.hpp"
#include "medoids/moment_floors.hpp"
#include "medoids/starts.hpp"
#include "medoids/swap_screen.hpp"
#include "medoids/update.hpp"
#include "support/tables.hpp"

using namespace medoidlab;
using namespace medoidlab::testing;
using Catch::Approx;

namespace {

/// Calls `check` with a problem and random medoids, for each distance on tables of each sort.
template <class Check>
void for_each_problem(Row rows, Check check) {
  const Shape shapes[] = {{.rows = rows, .numeric = 2, .coarse = true},
                          {.rows = rows, .numeric = 8},
                          {.rows = rows, .numeric = 3, .nominal = 2, .gaps = 0.15, .weighted = true}};
  Random random(rows);
  for (const Shape& shape : shapes) {
    for (const auto& choice : distances()) {
      CAPTURE(shape.numeric, choice.name);
      const Problem problem = pose(prepared(random_table(shape, 7), {.distance = choice.value}), 1 + random.below(4));
      check(problem, random_start(problem, random, Context()));
    }
  }
}

Row naive_medoid(const Problem& problem, RowSpan members) {
  Row best = kNoRow;
  double least = kInfinity;
  for (const Row row : members) {
    double total = 0;
    for (const Row other : members) total += problem.distance()(row, other);
    if (!problem.allowed[row] || !clearly_less(total, least)) continue;
    best = row;
    least = total;
  }
  return best;
}

}  // namespace

TEST_CASE("the medoid update equals trying every member") {
  for_each_problem(220, [](const Problem& problem, const Rows& medoids) {
    const Labels labels = assign(problem.distance(), medoids, Context()).labels;
    Rows expected;
    for (const Rows& members : members_of(labels, problem.k)) expected.push_back(naive_medoid(problem, members));
    CHECK(best_medoids(problem, labels, {}, Context()) == expected);
  });
}

TEST_CASE("a swap's price is the change in cost, before and after other swaps") {
  for_each_problem(43, [](const Problem& problem, const Rows& medoids) {
    SwapState state(problem, medoids, Context());
    for (Row candidate = 0; candidate < problem.size(); candidate += 4) {
      const std::vector<double> changes = state.price_each(candidate);
      for (int slot = 0; slot < problem.k; ++slot) {
        if (changes[slot] == kInfinity) continue;
        Rows swapped = state.medoids();
        swapped[slot] = candidate;
        REQUIRE(state.cost() + changes[slot] == Approx(naive_cost(problem.distance(), swapped)).epsilon(1e-12));
      }
      if (const Swap swap = state.price(candidate); swap.change < kInfinity) state.apply(swap);
    }
  });
}

TEST_CASE("the swap screen never rules out an improving swap, and does rule out most others") {
  for_each_problem(300, [](const Problem& problem, const Rows& medoids) {
    const SwapState state(problem, medoids, Context());
    const Rows rows = all_rows(problem.size());
    const std::vector<double> bounds = SwapScreen(state, Context()).lower_bounds(rows, Context());
    int too_high = 0;
    int loose = 0;
    for (const Row row : rows) {
      const double change = state.price(row).change;
      too_high += bounds[row] > change ? 1 : 0;
      loose += change < kInfinity && bounds[row] < change - 0.01 * state.cost() ? 1 : 0;
    }
    CHECK(too_high == 0);
    if (problem.data.formula.distance != Distance::canberra) CHECK(loose < 10);
  });
}

TEST_CASE("no single swap improves the result of fasterpam or auto") {
  for (const Row rows : {90, 1300}) {
    for (const char* method : {"fasterpam", "auto"}) {
      const Table table = random_table({.rows = rows, .numeric = 2, .nominal = 1, .groups = 7, .gaps = 0.03}, 8);
      const Problem problem = pose(prepared(table), 5);
      const SwapState state(problem, run(table, {.k = 5, .method = method}).medoids, Context());
      CHECK(
          std::ranges::none_of(problem.candidates(), [&](Row row) { return state.improves(state.price(row).change); }));
    }
  }
}

TEST_CASE("blocks hold rows whose u and w are equal within rounding") {
  // The same three values in any order, whose sums round differently.
  const Dataset data =
      prepared(numeric_table({{0.1, 0.3, 0.2, 5, 1.1}, {0.2, 0.2, 0.3, 1, 1.2}, {0.3, 0.1, 0.1, 9, 1.3}}), kPlain);
  const Blocks blocks = find_blocks(*data.table, Context());
  CHECK(blocks.order == Rows{0, 1, 2, 4, 3});
  CHECK(blocks.block == std::vector<int>{0, 0, 0, 1, 2});
  CHECK(block_start(pose(data, 2), Context()) == Rows{0, 4});
  CHECK(block_start(pose(data, 4), Context()) == Rows{0, 4, 3, 1});
}

TEST_CASE("auto ignores the order of the rows and the seed, and never costs more than its Block-KM start") {
  const Shape shapes[] = {{.rows = 120, .numeric = 0, .nominal = 5},
                          {.rows = 150, .numeric = 2, .nominal = 1, .gaps = 0.3, .coarse = true},
                          {.rows = 1200, .numeric = 3, .nominal = 2, .groups = 9, .coarse = true}};
  for (const Shape& shape : shapes) {
    Table table = random_table(shape, 9);
    const Result before = run(table, {.k = 6});
    CHECK(before.cost <= *before.block_cost);

    Rows order = all_rows(table.rows);
    Random(2).shuffle(order);
    Labels expected(table.rows, -1);
    const Rows kept = prepared(table).source_rows;
    for (Row i = 0; i < std::ssize(kept); ++i) expected[kept[i]] = before.labels[i];
    expected = gather(expected, order);
    std::erase(expected, -1);
    for (Column& column : table.columns) column.values = gather(column.values, order);
    const Result after = run(table, {.k = 6}, {.seed = 99});
    CHECK(after.labels == expected);
    CHECK(after.cost == before.cost);
  }
}

TEST_CASE("auto ignores the order of rows whose gaps put them at distance 0") {
  const double gap = kMissing;
  Table table = numeric_table({{33.39, gap, gap, gap, gap, 43.18, gap, 1.95},
                               {gap, 2, 3, 1, 4, 3, 3, 1},
                               {gap, gap, 27.93, 17.41, gap, gap, 59.92, 7.67}});
  const Settings settings{.k = 4, .preparation = {.scale = Scale::rank, .distance = Distance::gower}};
  const Labels before = run(table, settings).labels;
  const Rows order{7, 0, 5, 4, 2, 3, 1, 6};
  for (Column& column : table.columns) column.values = gather(column.values, order);
  CHECK(same_partition(run(table, settings).labels, gather(before, order)));
}

TEST_CASE("moment floors never exceed the totals, and rule out most rows of a wide table") {
  const int width = GENERATE(1, 3, 24);
  const double shift = GENERATE(0.0, 1e9);
  Table table = random_table({.rows = 400, .numeric = width, .coarse = width == 3, .weighted = true}, width);
  for (double& cell : table.columns[0].values) cell += shift;
  table.columns[0].values[7] += 1e4;
  const Dataset data = prepared(table, {.scale = Scale::none, .distance = Distance::euclidean});
  const std::vector<double> floors = moment_floors(data, all_rows(data.size()), Context());
  REQUIRE(std::ssize(floors) == data.size());

  double least = kInfinity;
  for (Row row = 0; row < data.size(); ++row) {
    const double total = naive_cost(*data.distance, Rows{row});
    REQUIRE(floors[row] <= total);
    least = std::min(least, total);
  }
  if (width == 24) CHECK(std::ranges::count_if(floors, [&](double floor) { return floor > least; }) > 200);
}
