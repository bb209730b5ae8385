#include "validity/choose_k.hpp"

#include <algorithm>
#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "support/tables.hpp"
#include "validity/one_hump.hpp"
#include "validity/stability.hpp"
#include "validity/verdict.hpp"

using namespace medoidlab;
using namespace medoidlab::testing;
using Catch::Approx;
using Catch::Matchers::ContainsSubstring;

namespace {

/// Four blobs at the corners of a square; row i is in blob i modulo 4.
Table grid_of_blobs(Row rows) {
  Random random(1);
  std::vector<std::vector<double>> columns(2);
  for (Row row = 0; row < rows; ++row) {
    columns[0].push_back(9 * (row % 2) + random.normal());
    columns[1].push_back(9 * (row / 2 % 2) + random.normal());
  }
  return numeric_table(columns);
}

Table slanted_cloud(Row rows) {
  Random random(2);
  std::vector<std::vector<double>> columns(3);
  for (Row row = 0; row < rows; ++row) {
    const double shared = random.normal();
    for (auto& column : columns) column.push_back(shared + 0.4 * random.normal());
  }
  return numeric_table(columns);
}

std::vector<double> silhouettes_of(const ChoiceOfK& choice) {
  std::vector<double> values(choice.table.size());
  std::ranges::transform(choice.table, values.begin(), &KScores::silhouette);
  return values;
}

}  // namespace

TEST_CASE("every kind of method chooses four on four blobs") {
  const Settings settings = with_defaults({.method = GENERATE("auto", "pam", "kmeans", "ward")});
  CAPTURE(settings.method);
  const Table table = grid_of_blobs(80);
  const ChoiceOfK choice = choose_k(prepared(table, settings.preparation), settings, 8, Context());
  CHECK(choice.best == 4);
  CHECK(choice.elbow == 4);
  REQUIRE(choice.table.size() == 7);
  CHECK(choice.table[2].cost == Approx(run(table, {.k = 4, .method = settings.method}).cost));
}

TEST_CASE("each k of a named method has the cost of that method's own run") {
  const Table table = random_table({.rows = 80, .numeric = 2, .nominal = 2, .coarse = true}, 5);
  for (const char* method : {"block-km", "fasterpam"}) {
    for (const KScores& line : choose_k(prepared(table), {.k = 2, .method = method}, 8, Context()).table) {
      CHECK(line.cost == run(table, {.k = line.k, .method = method}).cost);
    }
  }
}

TEST_CASE("the scores of each k depend on neither row order nor threads") {
  Table table = random_table({.rows = 90, .nominal = 2, .gaps = 0.05, .coarse = true}, 5);
  const ChoiceOfK first = choose_k(prepared(table), {}, 6, Context());
  for (Column& column : table.columns) std::ranges::reverse(column.values);
  CHECK(silhouettes_of(choose_k(prepared(table), {}, 6, Context({.threads = 3}))) == silhouettes_of(first));
}

TEST_CASE("the sweep stops where the rows run out") {
  CHECK(choose_k(prepared(numeric_table({{1, 1, 1, 5, 5, 9}})), {}, 20, Context()).table.back().k == 3);
  CHECK(choose_k(prepared(numeric_table({{1, 2, 8, 9}})), {}, 20, Context()).table.back().k == 3);
  CHECK(choose_k(prepared(numeric_table({{1, 2}})), {}, 20, Context()).best == 2);
  CHECK_THROWS_WITH(choose_k(prepared(numeric_table({{1, 2}})), {}, 1, Context()), ContainsSubstring("from 2 to"));
}

TEST_CASE("a sample says so, and keeps the rare rows that k needs") {
  std::vector<double> values(20'000, 1);
  values[77] = 2;
  values[12'345] = 9;
  const ChoiceOfK choice = choose_k(prepared(numeric_table({values})), {}, 5, Context());
  CHECK(choice.table.back().k == 3);
  CHECK(choice.sample == Approx(2000).margin(3));
  CHECK(choice.notes.back().code == "sampled");
}

TEST_CASE("real groups are stable, and slices of them are not") {
  const Table table = grid_of_blobs(80);
  const auto least_jaccard = [&](int k) {
    return std::ranges::min(stability(prepared(table), {.k = k}, run(table, {.k = k}).labels, Context()).jaccard);
  };
  CHECK(least_jaccard(4) == 1);
  CHECK(least_jaccard(7) < 0.75);
}

TEST_CASE("blobs on a grid are real, though shuffling keeps them") {
  const Verdict verdict = judge_structure(prepared(grid_of_blobs(80)), 4, MedoidRule::fullest, Context());
  CHECK(verdict.shuffled.structure == Structure::none);
  CHECK(verdict.structure == Structure::clear);
}

TEST_CASE("one slanted cloud is no structure, though it beats its shuffled copies") {
  const Verdict verdict = judge_structure(prepared(slanted_cloud(120)), 2, MedoidRule::fullest, Context());
  CHECK(verdict.shuffled.structure == Structure::clear);
  CHECK(verdict.structure == Structure::none);
}

TEST_CASE("one hump fills a gap and keeps whole numbers") {
  std::vector<double> values;
  for (const double value : {0, 1, 2, 20, 21, 22}) values.insert(values.end(), 100, value);
  Random random(1);
  const std::vector<double> drawn = OneHump(values).draw(random);
  CHECK(std::ranges::count_if(drawn, [](double value) { return value > 2 && value < 20; }) > 200);
  CHECK(std::ranges::all_of(drawn, [](double value) { return value == static_cast<int>(value) && value <= 22; }));
}
