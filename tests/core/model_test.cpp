#include "model/model.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>
#include <cmath>

#include "support/tables.hpp"

namespace medoidlab::testing {
namespace {

Model model_of(const Dataset& data, const Result& result) {
  return {.columns = data.table->columns,
          .formula = data.formula,
          .centres = data.table->row_major(result.medoids),
          .tie_order = result.tie_order,
          .far_distance = far_distance(result.distances)};
}

Model two_pairs(const Preparation& preparation) {
  const Table table = numeric_table({{0, 1, 9, 10}});
  return model_of(prepared(table, preparation), run(table, {.k = 2, .preparation = preparation}));
}

Prediction predict_values(const Model& model, const std::vector<double>& values) {
  return predict(model, {.cells = {values}, .left_out = std::vector<char>(values.size())}, Context());
}

}  // namespace

TEST_CASE("new rows are scaled as fitted, and a far one is flagged") {
  const Model model = two_pairs({.scale = GENERATE(Scale::none, Scale::minmax, Scale::z, Scale::rank)});
  const Prediction found = predict_values(model, {8, 1000, 10, 0, kMissing});
  CHECK(found.labels[0] == found.labels[2]);
  CHECK(found.labels[1] == found.labels[2]);
  CHECK(found.labels[3] != found.labels[2]);
  CHECK(found.labels[4] == -1);
  CHECK(found.far == Rows{1});
}

TEST_CASE("the training rows get their own labels, ties and gaps included") {
  const Preparation preparation{.distance = GENERATE(Distance::gower, Distance::euclidean, Distance::matching)};
  const Shape shape{.numeric = 1, .ordinal = 1, .nominal = 2, .asymmetric = 1, .gaps = 0.15, .coarse = true};
  const Table table = random_table(shape, GENERATE(1, 2, 3));
  const Dataset data = prepared(table, preparation);
  const Result result = run(table, {.k = 5, .preparation = preparation});

  NewRows rows{.left_out = std::vector<char>(data.size())};
  for (const Column& column : table.columns) rows.cells.push_back(gather(column.values, data.source_rows));
  const Prediction found = predict(model_of(data, result), rows, Context());
  CHECK(found.labels == result.labels);
  for (Row row = 0; row < data.size(); ++row) {
    CHECK_THAT(found.distances[row], Catch::Matchers::WithinAbs(result.distances[row], 1e-12));
  }
}

TEST_CASE("one outlier among the clustered rows does not hide the next") {
  std::vector<double> distances(200, 1);
  distances[0] = 1000;
  distances[1] = kMissing;
  CHECK(far_distance(distances) == 1);
}

TEST_CASE("a model whose parts disagree is refused") {
  Model model = two_pairs(kPlain);
  SECTION("a centre is lacking") { model.centres.pop_back(); }
  SECTION("the tie order names no cluster") { model.tie_order = {0, 7}; }
  SECTION("a knot has no value") { model.columns[0].scaling.knots = {1}; }
  SECTION("the divisor is zero") { model.columns[0].scaling.divisor = 0; }
  CHECK_THROWS_AS(predict_values(model, {1}), Refusal);
}

}  // namespace medoidlab::testing
