#include <algorithm>
#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>
#include <cmath>

#include "catalogue/choices.hpp"
#include "distance/column_sums.hpp"
#include "distance/stored.hpp"
#include "support/naive_distance.hpp"
#include "support/tables.hpp"

using namespace medoidlab;
using namespace medoidlab::testing;
using Catch::Approx;

namespace {

constexpr Shape kShapes[] = {
    {.rows = 37, .numeric = 1},
    {.rows = 50, .numeric = 9, .weighted = true},
    {.rows = 41, .numeric = 2, .ordinal = 1, .nominal = 3, .coarse = true},
    {.rows = 33, .numeric = 0, .nominal = 4, .asymmetric = 3},
    {.rows = 45, .numeric = 2, .ordinal = 1, .nominal = 1, .asymmetric = 1, .gaps = 0.4, .weighted = true},
};

template <class Check>
void for_each_dataset(Check check) {
  for (const Shape& shape : kShapes) {
    for (const auto& choice : distances()) {
      CAPTURE(shape.rows, choice.name);
      check(prepared(random_table(shape, shape.rows), {.distance = choice.value}));
    }
  }
}

/// The most by which a screen exceeds a distance, and the most by which it falls short.
std::pair<double, double> screen_errors(const Dataset& data, const Screen& screen) {
  double above = -kInfinity;
  double below = 0;
  std::vector<float> bounds(data.size());
  for (Row a = 0; a < data.size(); ++a) {
    screen.fill(a, 0, bounds);
    for (Row b = 0; b < data.size(); ++b) {
      above = std::max(above, bounds[b] - (*data.distance)(a, b));
      below = std::max(below, (*data.distance)(a, b) - bounds[b]);
    }
  }
  return {above, below};
}

}  // namespace

TEST_CASE("the kernel gives each distance as it is defined") {
  for_each_dataset([](const Dataset& data) {
    double worst = 0;
    for (Row a = 0; a < data.size(); ++a) {
      REQUIRE((*data.distance)(a, a) == 0);
      for (Row b = 0; b < data.size(); ++b) {
        const double error = std::abs((*data.distance)(a, b) - naive_distance(data, a, b));
        if (!(error <= worst)) worst = error;
      }
    }
    CHECK(worst < 1e-12);
  });
}

TEST_CASE("blocks, packs, stored distances and both directions give the same bits") {
  for_each_dataset([](const Dataset& data) {
    Rows rows = all_rows(data.size());
    Random(3).shuffle(rows);
    const auto packed = data.distance->pack(rows);
    const auto stored = store(*data.distance, rows, Context());
    for (Row i = 0; i < data.size(); i += 3) {
      std::vector<double> expected;
      for (Row j = i; j < data.size(); ++j) expected.push_back((*data.distance)(rows[j], rows[i]));
      std::vector<double> block(expected.size());
      packed->fill(rows[i], i, block);
      REQUIRE(block == expected);
      stored->fill(i, i, block);
      REQUIRE(block == expected);
    }
  });
}

TEST_CASE("a distance that claims to be a metric keeps the triangle inequality") {
  for_each_dataset([](const Dataset& data) {
    const Dissimilarity& d = *data.distance;
    Random random(1);
    int broken = 0;
    for (int trial = 0; trial < 500 && d.is_metric(); ++trial) {
      const Rows three = random.sample(data.size(), 3);
      broken += d(three[0], three[1]) > d(three[0], three[2]) + d(three[2], three[1]) + 1e-12 ? 1 : 0;
    }
    CHECK(broken == 0);
  });
}

TEST_CASE("a screen is never above the distance, and close below it") {
  for_each_dataset([](const Dataset& data) {
    const auto screen = data.distance->screen(all_rows(data.size()));
    REQUIRE((screen == nullptr) == (data.formula.distance == Distance::canberra));
    if (!screen) return;
    const auto [above, below] = screen_errors(data, *screen);
    CHECK(above <= 0);
    CHECK(below < 0.01);
  });
}

TEST_CASE("a screen holds for offsets, outliers and extreme sizes, or is withheld") {
  int screened = 0;
  for (const double size : {1e-30, 1e-6, 1.0, 1e7, 1e40}) {
    for (const Distance distance : {Distance::euclidean, Distance::manhattan}) {
      Table table = random_table({.rows = 40, .numeric = 6}, 2);
      table.columns[0].values[3] = 5000;
      for (double& value : table.columns[1].values) value += 10'000;
      for (Column& column : table.columns) {
        for (double& value : column.values) value *= size;
      }
      const Dataset data = prepared(table, {.scale = Scale::none, .distance = distance});
      const auto screen = data.distance->screen(all_rows(data.size()));
      if (!screen) continue;
      ++screened;
      CHECK(screen_errors(data, *screen).first <= 0);
    }
  }
  CHECK(screened == 6);
}

TEST_CASE("column sums equal sums over pairs") {
  constexpr int kClusters = 5;
  for (const Distance distance : {Distance::gower, Distance::manhattan, Distance::matching}) {
    for (const double gaps : {0.0, 0.3}) {
      const Shape shape{.rows = 1700, .numeric = 2, .nominal = 1, .gaps = gaps, .coarse = true, .weighted = true};
      const Dataset data = prepared(random_table(shape, 4), {.distance = distance});
      const ColumnSums* sums = data.distance->column_sums(Context());
      REQUIRE(sums != nullptr);
      Labels labels(data.size());
      for (Row row = 0; row < data.size(); ++row) labels[row] = row % kClusters;
      const std::vector<double> within = sums->within(labels, kClusters, Context({.threads = 3}));
      const std::vector<double> across = sums->across(labels, 1, 3, Context());
      for (Row row = 0; row < data.size(); row += 41) {
        std::vector<double> totals(kClusters);
        for (Row other = 0; other < data.size(); ++other) totals[labels[other]] += naive_distance(data, row, other);
        REQUIRE(within[row] == Approx(totals[labels[row]]).epsilon(1e-12));
        for (int i = 0; i < 3; ++i) REQUIRE(across[row * 3 + i] == Approx(totals[1 + i]).epsilon(1e-12));
      }
    }
  }
}
