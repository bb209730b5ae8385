#include <algorithm>
#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <cmath>

#include "support/tables.hpp"
#include "validity/internal.hpp"

using namespace medoidlab;
using namespace medoidlab::testing;
using Catch::Approx;

namespace {

/// Clusters of very different sizes, the last a single row.
Labels uneven_labels(Row rows, int k) {
  Random random(7);
  Labels labels(rows);
  for (Row row = 0; row < rows; ++row) labels[row] = row < k ? row : random.below(1 + random.below(k - 1));
  return labels;
}

Silhouettes naive_silhouettes(const Dissimilarity& distance, const Labels& labels, int k) {
  Silhouettes result;
  std::vector<double> distances(labels.size());
  for (Row row = 0; row < distance.size(); ++row) {
    distance.fill(row, 0, distances);
    std::vector<double> means(k);
    std::vector<int> counts(k);
    for (Row other = 0; other < distance.size(); ++other) {
      if (other == row) continue;
      means[labels[other]] += (distances[other] - means[labels[other]]) / ++counts[labels[other]];
    }
    const double a = std::exchange(means[labels[row]], kInfinity);
    const auto b = std::ranges::min_element(means);
    result.by_row.push_back(counts[labels[row]] == 0 ? 0 : (*b - a) / std::max(a, *b));
    result.neighbours.push_back(static_cast<int>(b - means.begin()));
  }
  return result;
}

double largest_difference(const std::vector<double>& a, const std::vector<double>& b) {
  double largest = 0;
  for (std::size_t i = 0; i < a.size(); ++i) {
    largest = std::isnan(a[i] - b[i]) ? kInfinity : std::max(largest, std::abs(a[i] - b[i]));
  }
  return largest;
}

InternalScores scores_of(const Table& table, const Labels& labels, const Rows& medoids,
                         const Preparation& preparation = kPlain) {
  return internal_scores(prepared(table, preparation), labels, medoids, Context());
}

}  // namespace

TEST_CASE("silhouettes of 1, 2, 9") {
  const InternalScores scores = scores_of(numeric_table({{1, 2, 9}}), {0, 0, 1}, {0, 2});
  CHECK(scores.silhouettes.by_row == std::vector{7.0 / 8, 6.0 / 7, 0.0});
  CHECK(scores.silhouettes.neighbours == Labels{1, 1, 0});
  CHECK(scores.silhouette.value == Approx(0.577).margin(5e-4));
}

TEST_CASE("undefined scores give their reason") {
  const InternalScores one = scores_of(numeric_table({{1, 2, 9}}), {0, 0, 0}, {1});
  for (const Score& score : {one.silhouette, one.davies_bouldin, one.calinski_harabasz}) {
    CHECK(std::isnan(score.value));
    CHECK_FALSE(score.reason.empty());
  }
  const InternalScores alike = scores_of(numeric_table({{1, 1, 5, 5}}), {0, 0, 1, 1}, {0, 2});
  CHECK(alike.silhouette.value == 1);
  CHECK_FALSE(alike.calinski_harabasz.reason.empty());
}

TEST_CASE("Davies-Bouldin and Calinski-Harabasz by hand") {
  const Table table = numeric_table({{0, 1, 5, 10, 11, 12}});
  const Labels labels = {0, 0, 0, 1, 1, 1};
  const InternalScores by_means =
      scores_of(table, labels, {1, 4}, {.scale = Scale::none, .distance = Distance::euclidean});
  CHECK(by_means.davies_bouldin.value == Approx((2 + 2.0 / 3) / 9));
  CHECK(by_means.calinski_harabasz.value == Approx(121.5 / (16.0 / 4)));

  // Pairs within the clusters add up to 10 and 4, and those across to 81.
  const InternalScores by_medoids = scores_of(table, labels, {1, 4});
  CHECK(by_medoids.davies_bouldin.value == Approx((5.0 / 3 + 2.0 / 3) / 10));
  CHECK(by_medoids.calinski_harabasz.value == Approx((95.0 / 6 - 14.0 / 3) / (14.0 / 3 / 4)));
}

TEST_CASE("pairs and column sums give the naive silhouettes, at any thread count") {
  const auto [rows, k] = GENERATE(std::pair(40, 30), std::pair(1100, 3), std::pair(700, 19));
  const Distance distance = GENERATE(Distance::gower, Distance::euclidean, Distance::manhattan);
  CAPTURE(rows, k, distance);
  Table table = random_table({.rows = rows, .numeric = 2, .ordinal = 1, .nominal = 1, .weighted = true}, rows);
  for (Row row = 0; row < rows; row += 9) table.columns[1].values[row] = kMissing;
  const Dataset data = prepared(table, {.distance = distance});
  const Labels labels = uneven_labels(rows, k);
  const Silhouettes naive = naive_silhouettes(*data.distance, labels, k);

  const Context three({.threads = 3});
  const Silhouettes by_pairs = silhouettes(means_by_pairs(data, labels, k, Context()));
  CHECK(largest_difference(by_pairs.by_row, naive.by_row) < 1e-11);
  CHECK(by_pairs.neighbours == naive.neighbours);
  CHECK(silhouettes(means_by_pairs(data, labels, k, three)).by_row == by_pairs.by_row);

  if (distance == Distance::euclidean || rows < 200) return;
  const ColumnSums* sums = data.distance->column_sums(three);
  REQUIRE(sums != nullptr);
  const MeanDistances by_columns = means_by_columns(*sums, labels, k, Context());
  CHECK(largest_difference(silhouettes(by_columns).by_row, naive.by_row) < 1e-11);
  CHECK(by_columns.neighbours == naive.neighbours);
  const MeanDistances threaded = means_by_columns(*sums, labels, k, three);
  CHECK(threaded.to_all == by_columns.to_all);
  CHECK(threaded.nearest == by_columns.nearest);
}

TEST_CASE("a sample estimates the silhouettes, and a full one gives them") {
  const Dataset data = prepared(random_table({.rows = 900}, 3), {.distance = Distance::euclidean});
  Labels labels(900);
  for (Row row = 0; row < 900; ++row) labels[row] = row == 0 ? 3 : row % 3;
  const Silhouettes exact = silhouettes(means_by_pairs(data, labels, 4, Context()));
  const Silhouettes estimated = silhouettes(means_by_sample(*data.distance, labels, 4, 200, Context()));
  CHECK(estimated.sample == Approx(200).margin(4));
  CHECK(estimated.mean == Approx(exact.mean).margin(0.03));
  const Silhouettes full = silhouettes(means_by_sample(*data.distance, labels, 4, 900, Context()));
  CHECK(largest_difference(full.by_row, exact.by_row) < 1e-11);
}
