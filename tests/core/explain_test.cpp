#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <cmath>

#include "explain/breakdown.hpp"
#include "explain/odd_rows.hpp"
#include "explain/profile.hpp"
#include "support/tables.hpp"

using namespace medoidlab;
using namespace medoidlab::testing;
using Catch::Approx;

TEST_CASE("a distance's parts add up to it") {
  const Distance distance = GENERATE(Distance::gower, Distance::euclidean, Distance::manhattan, Distance::chebyshev,
                                     Distance::canberra, Distance::matching);
  const double gaps = GENERATE(0.0, 0.25);
  CAPTURE(distance, gaps);
  const Shape shape{.rows = 30, .ordinal = 1, .nominal = 2, .asymmetric = 2, .gaps = gaps, .weighted = true};
  const Dataset data = prepared(random_table(shape, 11), {.distance = distance});
  for (Row a = 0; a < data.size(); ++a) {
    for (Row b = 0; b <= a; b += 3) {
      std::vector<double> parts = distance_parts(data, a, b);
      std::erase_if(parts, [](double part) { return std::isnan(part); });
      const double sum = parts.empty() ? data.formula.gap_distance : std::accumulate(parts.begin(), parts.end(), 0.0);
      CHECK(sum == Approx((*data.distance)(a, b)).epsilon(1e-12).margin(1e-20));
    }
  }
}

TEST_CASE("a numeric column's profile by hand") {
  const ColumnProfile profile =
      profile_column({.values = {1, 2, 3, 7, 9, kMissing, 100}}, Labels{0, 0, 0, 1, 1, 1, -1}, 2);
  CHECK(profile.overall.spread->mean == Approx(4.4));
  CHECK(profile.clusters[0].spread->lower == 1.5);
  CHECK(profile.clusters[1].present == 2);
  CHECK(profile.clusters[1].contrast == Approx(3.6 / std::sqrt(47.2 / 5)));
  CHECK(profile.separation == Approx(1 - (4.0 / 3) / (47.2 / 4)));
  CHECK(profile.edges == std::vector{0.5, 3.5, 6.5, 9.5});
  CHECK(profile.overall.counts == std::vector{3, 0, 2});
}

TEST_CASE("a binary column separates as its zeros and ones would") {
  const Labels labels = {0, 0, 0, 0, 1, 1, 1, 1};
  const std::vector<double> values = {0, 0, 0, 1, 1, 1, 1, 1};
  const ColumnProfile numbers = profile_column({.values = values}, labels, 2);
  const ColumnProfile binary =
      profile_column({.type = ColumnType::binary, .values = values, .levels = {"no", "yes"}}, labels, 2);
  CHECK(binary.separation == Approx(numbers.separation));
  CHECK(binary.clusters[0].contrast == Approx(numbers.clusters[0].contrast));
  CHECK(binary.clusters[0].typical == 0);
  CHECK(binary.clusters[1].typical == 1);
}

TEST_CASE("rare levels share a bin") {
  Column column{.type = ColumnType::nominal, .levels = std::vector<std::string>(100)};
  for (int row = 0; row < 200; ++row) column.values.push_back(row < 100 ? row : 60);
  Labels labels(200, 1);
  std::fill_n(labels.begin(), 100, 0);
  const ColumnProfile profile = profile_column(column, labels, 2);
  CHECK(profile.levels.back() == -1);
  CHECK(profile.overall.counts.back() == 61);
  CHECK(profile.levels[profile.clusters[1].typical] == 60);
}

TEST_CASE("columns are ranked by separation, and an empty one comes last") {
  const Table table = numeric_table({{1, 9, 2, 6}, {1, 2, 8, 9}, std::vector<double>(4, kMissing)});
  const std::vector<ColumnProfile> ranked = profile_table(table, Labels{0, 0, 1, 1}, 2, Context());
  CHECK(ranked.front().column == 1);
  CHECK(ranked.back().clusters.empty());
}

TEST_CASE("odd rows") {
  CHECK(border_rows(Labels{0, 0, 0, 1, -1}, 2, std::vector{0.05, 0.8, -0.2, 0.0, kMissing}) == Rows{2, 0});
  const std::vector<double> distances = {0, 1, 2, 3, 4, 5, 6, 19, 50, kMissing};
  const Outliers outliers = find_outliers(Labels{0, 0, 0, 0, 0, 0, 0, 0, 0, -1}, 1, distances);
  CHECK(outliers.fences == std::vector{18.0});
  CHECK(outliers.rows == Rows{8, 7});
}
