#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "support/tables.hpp"

using namespace medoidlab;
using namespace medoidlab::testing;
using Catch::Matchers::ContainsSubstring;

namespace {

constexpr double kGap = kMissing;

std::string note(const Dataset& data, const std::string& code) {
  const auto found = std::ranges::find(data.notes, code, &Note::code);
  return found == data.notes.end() ? "" : found->text;
}

}  // namespace

TEST_CASE("defaults depend on which of scale and distance is given") {
  CHECK(with_defaults(Preparation{}).distance == Distance::gower);
  CHECK(with_defaults(Preparation{}, Distance::euclidean).scale == Scale::z);
  CHECK(with_defaults(Preparation{.scale = Scale::rank}).distance == Distance::euclidean);
  CHECK(with_defaults(Preparation{.distance = Distance::manhattan}).scale == Scale::z);
  CHECK(with_defaults(Preparation{.scale = Scale::z, .distance = Distance::gower}).scale == Scale::minmax);
  CHECK(with_defaults(Preparation{.scale = Scale::rank, .distance = Distance::gower}).scale == Scale::rank);
}

TEST_CASE("what cannot tell rows apart is left out and named") {
  Table table = numeric_table({{1, kGap, 3, 4, 9}, {7, 7, 7, 7, 8}, {kGap, kGap, kGap, kGap, kGap}});
  table.excluded = {4};
  const Dataset data = prepared(table);
  CHECK(data.source_rows == Rows{0, 2, 3});
  CHECK(data.table->width() == 1);
  CHECK_THAT(note(data, "constant-column"), ContainsSubstring("\"x2\""));
  CHECK_THAT(note(data, "empty-column"), ContainsSubstring("\"x3\""));
  CHECK_THAT(note(data, "rows-left-out"), ContainsSubstring("row 2."));
}

TEST_CASE("incomplete rows are dropped only on request") {
  const Table table = numeric_table({{1, kGap, 3, 4}, {1, 2, 3, 5}});
  CHECK(prepared(table).size() == 4);
  CHECK(prepared(table, {.drop_incomplete = true}).source_rows == Rows{0, 2, 3});
}

TEST_CASE("rows that share no column get the mean distance, and a note") {
  const Dataset data = prepared(numeric_table({{0, kGap, 2, 4}, {kGap, 0, 2, 4}}), kPlain);
  // The other five pairs are 4, 8, 4, 8 and 4 apart.
  CHECK((*data.distance)(0, 1) == 28.0 / 5);
  CHECK_THAT(note(data, "no-shared-column"), ContainsSubstring("rows 1 and 2"));
}

TEST_CASE("a few extreme values are pointed out") {
  std::vector<double> values(40);
  std::iota(values.begin(), values.end(), 0);
  CHECK(note(prepared(numeric_table({values})), "squashed-column").empty());
  values[0] = 5000;
  CHECK_THAT(note(prepared(numeric_table({values})), "squashed-column"), ContainsSubstring("\"x1\""));
}

TEST_CASE("only the fuller rows may be medoids, unless they are too few") {
  const Dataset data = prepared(numeric_table({{1, 1, 5, 9, kGap}, {1, 1, 5, kGap, 7}}));
  CHECK(pose(data, 2).candidates() == Rows{0, 1, 2});
  CHECK(pose(data, 3).candidates() == all_rows(5));
  CHECK(pose(data, 2, MedoidRule::any).candidates() == all_rows(5));
}

TEST_CASE("unusable tables are refused with the cause") {
  CHECK_THROWS_WITH(prepared(Table{}), ContainsSubstring("no rows"));
  CHECK_THROWS_WITH(prepared(Table{.rows = 3}), ContainsSubstring("no usable column"));
  CHECK_THROWS_WITH(prepared(numeric_table({{2, 2, 2}})), ContainsSubstring("same in every row"));
  CHECK_THROWS_WITH(prepared(numeric_table({{1, kInfinity, 3}})), ContainsSubstring("infinite value in row 2"));
  CHECK_THROWS_WITH(prepared(numeric_table({{1, kGap}, {kGap, 1}}), {.drop_incomplete = true}),
                    ContainsSubstring("Every row has a missing cell"));
  Table table = numeric_table({{0, 1, 2}});
  table.columns[0].type = ColumnType::nominal;
  table.columns[0].levels = {"a", "b"};
  CHECK_THROWS_WITH(prepared(table), ContainsSubstring("levels in row 3"));
}

TEST_CASE("a matrix must hold distances") {
  const auto matrix = [](const std::vector<double>& cells) { return prepared(Table{.rows = 2, .matrix = cells}); };
  CHECK((*matrix({0, 3, 3, 0}).distance)(1, 0) == 3);
  CHECK_THROWS_WITH(matrix({0, 3, 4, 0}), ContainsSubstring("mirror image"));
  CHECK_THROWS_WITH(matrix({1, 3, 3, 1}), ContainsSubstring("similarities"));
  CHECK_THROWS_WITH(matrix({0, -3, -3, 0}), ContainsSubstring("negative"));
  CHECK_THROWS_WITH(matrix({0, 3, 3}), ContainsSubstring("square"));
}
