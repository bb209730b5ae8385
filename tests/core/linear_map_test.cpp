#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <cmath>

#include "projection/mds.hpp"
#include "projection/project.hpp"
#include "support/tables.hpp"

using namespace medoidlab;
using namespace medoidlab::testing;
using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::WithinAbs;

namespace {

const Preparation kEuclidean{.scale = Scale::none, .distance = Distance::euclidean};

double apart(const Map& map, Row a, Row b) {
  return std::hypot(map.positions[0][a] - map.positions[0][b], map.positions[1][a] - map.positions[1][b]);
}

double worst_distance_error(const Map& map, const Dataset& data) {
  double worst = 0;
  for (Row a = 0; a < data.size(); ++a) {
    for (Row b = 0; b < a; ++b) worst = std::max(worst, std::abs(apart(map, a, b) - (*data.distance)(a, b)));
  }
  return worst;
}

void check_near(const Positions& actual, const Positions& expected, double tolerance) {
  double worst = 0;
  for (int axis = 0; axis < 2; ++axis) {
    for (std::size_t row = 0; row < expected[axis].size(); ++row) {
      REQUIRE(std::isfinite(actual[axis][row]));
      worst = std::max(worst, std::abs(actual[axis][row] - expected[axis][row]));
    }
  }
  CHECK(worst < tolerance);
}

Table six_rows() { return numeric_table({{1, 2, 4, 7, 11, 3}, {2, 1, 5, 4, 9, 8}, {0, 3, 1, 6, 2, 2}}); }

}  // namespace

TEST_CASE("PCA gives the scores and variances of R's prcomp") {
  const Projection result = project(prepared(six_rows(), kEuclidean), {}, Context());
  REQUIRE(result.kind == MapKind::pca);
  check_near(result.map.positions,
             {{{-4.8982538, -4.3241819, -0.5975856, 1.8104258, 7.4533269, 0.5562687},
               {-1.2138263, 1.8784283, -1.2826999, 3.9314397, -0.5602328, -2.7531091}}},
             1e-6);
  CHECK_THAT((*result.map.explained)[0], WithinAbs(0.7221746, 1e-6));
  CHECK_THAT((*result.map.explained)[1], WithinAbs(0.2119920, 1e-6));
}

TEST_CASE("MDS gives the points of R's cmdscale") {
  const Projection result = project(prepared(six_rows(), kPlain), {}, Context());
  REQUIRE(result.kind == MapKind::mds);
  check_near(result.map.positions,
             {{{-7.8382273, -6.4778982, -0.6368893, 2.0014247, 11.1517840, 1.7998061},
               {-2.1267973, 0.9160050, -0.7270926, 7.8149653, -1.7389979, -4.1380825}}},
             1e-6);
  CHECK_THAT(*result.faithfulness.correlation, WithinAbs(0.9876857, 1e-6));
}

TEST_CASE("MDS of Euclidean distances is PCA, with weights and on wide tables") {
  const Shape shape = GENERATE(Shape{.numeric = 5, .weighted = true}, Shape{.rows = 12, .numeric = 400});
  const Dataset data = prepared(random_table(shape, 1), kEuclidean);
  check_near(project(data, {.kind = MapKind::mds}, Context()).map.positions,
             project(data, {.kind = MapKind::pca}, Context()).map.positions, 1e-6);
}

TEST_CASE("Rows that lie in a plane keep their distances") {
  const Table table = GENERATE(numeric_table({{0, 1, 0, 1}, {0, 0, 1, 1}}), numeric_table({{3, 8}, {1, 2}}),
                               numeric_table({{5, 1, 9, 2}}), random_table({.numeric = 2}, 2));
  const Dataset data = prepared(table, kEuclidean);
  const MapKind kind = GENERATE(MapKind::pca, MapKind::mds);
  CHECK(worst_distance_error(project(data, {.kind = kind}, Context()).map, data) < 1e-8);
}

TEST_CASE("One column rises along the first axis and leaves the second empty") {
  const Preparation preparation = GENERATE(kEuclidean, kPlain);
  const Projection result = project(prepared(numeric_table({{5, 1, 9}}), preparation), {}, Context());
  check_near(result.map.positions, {{{0, -4, 4}, {0, 0, 0}}}, 1e-9);
}

TEST_CASE("A few landmarks place every row of a plane exactly, and say that they are a sample") {
  const Dataset data = prepared(random_table({.rows = 100, .numeric = 2}, 3), kEuclidean);
  const Map map = mds(*data.distance, 8, Context());
  CHECK(worst_distance_error(map, data) < 1e-8);
  CHECK(map.notes.at(0).code == "sampled");
}

TEST_CASE("Landmarks find the rare rows among thousands of identical ones") {
  std::vector<std::vector<double>> columns(2, std::vector<double>(3000, 1));
  columns[0][1234] = 5;
  columns[1][2345] = 4;
  const Map map = mds(*prepared(numeric_table(columns), kEuclidean).distance, 10, Context());
  CHECK(apart(map, 0, 1) == 0);
  CHECK_THAT(apart(map, 1234, 2345), WithinAbs(5, 1e-8));
}

TEST_CASE("Reversing the rows or changing the threads does not flip or change a map") {
  const Dataset data = prepared(random_table({.rows = 150, .nominal = 2, .gaps = 0.05}, GENERATE(1, 2, 3)));
  const Positions positions = project(data, {}, Context()).map.positions;
  CHECK(project(data, {}, Context({.threads = 3})).map.positions == positions);

  Rows reversed = all_rows(data.size());
  std::ranges::reverse(reversed);
  check_near(project(data.subset(reversed, Context()), {}, Context()).map.positions,
             {gather(positions[0], reversed), gather(positions[1], reversed)}, 1e-8);
}

TEST_CASE("A distance matrix is mapped by MDS, and PCA says why it cannot") {
  const Dataset data = prepared({.rows = 3, .matrix = {0, 3, 4, 3, 0, 5, 4, 5, 0}});
  CHECK(worst_distance_error(project(data, {}, Context()).map, data) < 1e-9);
  CHECK_THROWS_WITH(project(data, {.kind = MapKind::pca}, Context()), ContainsSubstring("Choose MDS"));
}

TEST_CASE("PCA says what it does with categories and gaps") {
  const auto pca_of = [](const Shape& shape) {
    return project(prepared(random_table(shape, 1)), {.kind = MapKind::pca}, Context()).map;
  };
  CHECK(pca_of({.nominal = 2}).notes.at(0).code == "categories-left-out");
  CHECK(pca_of({.gaps = 0.1}).notes.at(0).code == "gaps-filled");
  CHECK_THROWS_AS(pca_of({.numeric = 0, .nominal = 3}), Refusal);
}

TEST_CASE("Faithfulness is perfect for a true map and no better than chance for a shuffled one") {
  const Dataset data = prepared(random_table({.rows = 200, .numeric = 2}, 4), kEuclidean);
  const Projection result = project(data, {}, Context());
  CHECK_THAT(*result.faithfulness.correlation, WithinAbs(1, 1e-9));
  CHECK(result.faithfulness.trustworthiness == 1);

  Rows order = all_rows(data.size());
  Random(1).shuffle(order);
  const Faithfulness shuffled = measure_faithfulness(
      *data.distance, {gather(result.map.positions[0], order), gather(result.map.positions[1], order)}, Context());
  CHECK_THAT(*shuffled.correlation, WithinAbs(0, 0.1));
  CHECK_THAT(*shuffled.trustworthiness, WithinAbs(0.5, 0.06));
}
