#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "support/tables.hpp"

using namespace medoidlab;
using namespace medoidlab::testing;
using Catch::Approx;
using Catch::Matchers::ContainsSubstring;

TEST_CASE("k above the number of distinct rows is refused") {
  CHECK_THROWS_WITH(run(numeric_table({{1, 1, 1, 5, 5}}), {.k = 3, .preparation = kPlain}),
                    ContainsSubstring("only 2 distinct rows"));
  CHECK_THROWS_WITH(run(numeric_table({{1, 2, 9}}), {.k = 4, .preparation = kPlain}),
                    ContainsSubstring("only 3 distinct rows"));
}

TEST_CASE("identical starting rows are refused") {
  const Settings settings{.k = 2, .method = "alternate", .preparation = kPlain, .start = {0, 1}};
  CHECK_THROWS_WITH(run(numeric_table({{1, 1, 1, 5, 5}}), settings), ContainsSubstring("rows 1 and 2 are identical"));
}

TEST_CASE("k may be 1 or the number of rows") {
  for (const char* method : {"auto", "block-km", "alternate", "fasterpam"}) {
    CAPTURE(method);
    const Result one = run(numeric_table({{1, 2, 9}}), {.k = 1, .method = method, .preparation = kPlain});
    CHECK(one.medoids == Rows{1});
    CHECK(one.cost == 8);
    CHECK(run(numeric_table({{1, 2, 9}}), {.k = 3, .method = method, .preparation = kPlain}).cost == 0);
  }
}

TEST_CASE("the trace of alternate runs from the starting cost to the last") {
  Trace trace;
  const Settings settings{.k = 2, .method = "alternate", .preparation = kPlain, .start = {0, 1}};
  const Result result = run(numeric_table({{0, 1, 2, 10, 11, 12}}), settings, {.trace = &trace});
  CHECK(result.history.front() == 31);
  CHECK(result.history.back() == 4);
  CHECK(trace.steps()[1].cost == 31);
  CHECK(trace.steps().back().cost == 4);
}

TEST_CASE("alternate stops in a local optimum that swaps leave") {
  const Table table = numeric_table({{0, 1, 2, 10, 11, 12, 20, 21, 22}});
  Settings settings{.k = 3, .method = "alternate", .preparation = kPlain, .start = {0, 1, 5}};
  const Result stuck = run(table, settings);
  CHECK(stuck.cost == 31);
  CHECK(stuck.medoids[0] == 5);
  settings.method = "fasterpam";
  CHECK(run(table, settings).cost == 6);
}

TEST_CASE("Gower averages over shared columns, and a constant column does not dilute it") {
  Table table = numeric_table({{0, 0, 10}});
  table.columns.push_back({.name = "b", .type = ColumnType::nominal, .values = {0, 1, 0}, .levels = {"x", "y"}});
  table.columns.push_back({.name = "c", .type = ColumnType::nominal, .values = {kMissing, 0, 1}, .levels = {"p", "q"}});
  SECTION("as it is") {}
  SECTION("with a constant column") { table.columns.push_back({.name = "d", .values = {7, 7, 7}}); }
  const Dataset data = prepared(table);
  CHECK((*data.distance)(0, 1) == Approx(0.5));
  CHECK((*data.distance)(0, 2) == Approx(0.5));
  CHECK((*data.distance)(1, 2) == Approx(1));
}
