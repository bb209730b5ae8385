#include <algorithm>
#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <cmath>

#include "support/tables.hpp"

using namespace medoidlab;
using namespace medoidlab::testing;
using Catch::Approx;
using Catch::Matchers::ContainsSubstring;

namespace {

const Preparation kRaw{.scale = Scale::none};

double square_to(const Table& table, Row row, const std::vector<double>& centres, int cluster) {
  double sum = 0;
  for (std::size_t column = 0; column < table.columns.size(); ++column) {
    const double gap = table.columns[column].values[row] - centres[cluster * table.columns.size() + column];
    sum += table.columns[column].weight * gap * gap;
  }
  return sum;
}

std::vector<double> means_of(const Table& table, const std::vector<Rows>& clusters) {
  std::vector<double> means;
  for (const Rows& members : clusters) {
    for (const Column& column : table.columns) {
      const std::vector<double> values = gather(column.values, members);
      means.push_back(std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size()));
    }
  }
  return means;
}

/// Lloyd's algorithm with no bounds and no floats.
Clustering naive_lloyd(const Table& table, const Rows& start) {
  const auto k = static_cast<int>(start.size());
  std::vector<Rows> clusters;
  for (const Row row : start) clusters.push_back({row});
  Clustering result{.labels = Labels(table.rows, -1)};
  for (Labels before; before != result.labels; clusters = members_of(result.labels, k)) {
    before = result.labels;
    const std::vector<double> centres = means_of(table, clusters);
    double& cost = result.history.emplace_back();
    for (Row row = 0; row < table.rows; ++row) {
      double least = kInfinity;
      for (int cluster = 0; cluster < k; ++cluster) {
        if (!clearly_less(square_to(table, row, centres, cluster), least)) continue;
        least = square_to(table, row, centres, cluster);
        result.labels[row] = cluster;
      }
      cost += least;
    }
  }
  return result;
}

}  // namespace

TEST_CASE("k-means from chosen rows follows plain Lloyd's algorithm step for step") {
  const int seed = GENERATE(1, 2, 3, 4, 5, 6);
  Table table = random_table({.rows = 300, .numeric = seed, .coarse = seed % 2 == 0, .weighted = seed > 4}, seed);
  // One far row leaves floats too few digits for the rest.
  if (seed == 3) table.columns[0].values[299] = 1e7;
  const Rows start = pose(prepared(table, kRaw), 5).witness;
  const Result result = run(table, {.k = 5, .method = "kmeans", .preparation = kRaw, .start = start});
  const Clustering naive = naive_lloyd(table, start);
  CHECK(same_partition(result.labels, naive.labels));
  REQUIRE(result.history.size() == naive.history.size());
  for (std::size_t i = 0; i < naive.history.size(); ++i) CHECK(result.history[i] == Approx(naive.history[i]));
}

TEST_CASE("k-means ends at its means, where no single row gains by changing cluster") {
  const int seed = GENERATE(1, 2, 3, 4);
  const Table table = random_table({.rows = 200, .groups = 1, .coarse = seed > 2}, seed);
  const Result result = run(table, {.k = 9, .method = "kmeans", .preparation = kRaw, .parameters = {{"starts", 2}}});
  CHECK(std::ranges::equal(result.centres, means_of(table, members_of(result.labels, 9)),
                           [](double a, double b) { return a == Approx(b); }));
  CHECK(std::ranges::is_sorted(result.history, std::greater()));
  int gains = 0;
  for (Row row = 0; row < table.rows; ++row) {
    const int own = result.labels[row];
    const double saving = square_to(table, row, result.centres, own) * result.sizes[own] / (result.sizes[own] - 1.0);
    for (int other = 0; other < 9; ++other) {
      const double price =
          square_to(table, row, result.centres, other) * result.sizes[other] / (result.sizes[other] + 1.0);
      gains += other != own && result.sizes[own] > 1 && price < saving - 1e-9 ? 1 : 0;
    }
  }
  CHECK(gains == 0);
}

TEST_CASE("a centre that loses all its rows is given another") {
  // The middle cluster starts as 4 and 10, and loses both when the means move.
  const Table emptied = numeric_table({{0, 2, 2, 2, 4, 10, 11, 11, 11, 17}});
  CHECK(std::ranges::min(run(emptied, {.k = 3, .method = "kmeans", .preparation = kRaw, .start = {0, 4, 9}}).sizes) >
        0);
}

TEST_CASE("k-means fits the complete rows and assigns the others by the cells that they have") {
  const Table table = numeric_table({{0, 2, 10, 12, 9}, {0, 2, 10, 12, kMissing}});
  const Result result = run(table, {.k = 2, .method = "kmeans", .preparation = kRaw});
  CHECK(result.labels == Labels{1, 1, 0, 0, 0});
  CHECK(result.centres == std::vector<double>{11, 11, 1, 1});
  CHECK(result.cost == Approx(8 + 8));
  CHECK_THAT(result.notes.back().text, ContainsSubstring("4 complete rows"));
  CHECK_THROWS_WITH(run(table, {.k = 5, .method = "kmeans"}), ContainsSubstring("no missing cell"));
  CHECK_THROWS_WITH(run(table, {.k = 2, .method = "kmeans", .start = {0, 4}}),
                    ContainsSubstring("row 5 has a missing"));
}

TEST_CASE("k-means says why it cannot run, and offers k-medoids") {
  CHECK_THROWS_WITH(run(random_table({.nominal = 1}, 1), {.k = 2, .method = "kmeans"}),
                    ContainsSubstring("\"x4\"") && ContainsSubstring("k-medoids"));
  CHECK_THROWS_WITH(run(random_table({}, 1), {.k = 2, .method = "kmeans", .preparation = kPlain}),
                    ContainsSubstring("Euclidean") && ContainsSubstring("k-medoids"));
}
