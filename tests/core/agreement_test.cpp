#include "validity/agreement.hpp"

#include <algorithm>
#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>
#include <cmath>

using namespace medoidlab;
using Catch::Approx;

namespace {

Contingency tabulate(const Labels& clusters, const Labels& classes) {
  return cross_tabulate(clusters, std::ranges::max(clusters) + 1, classes, std::ranges::max(classes) + 1);
}

Agreement agree(const Labels& clusters, const Labels& classes) {
  return agreement(tabulate(clusters, classes), Context());
}

/// Tries every way to pair labels below 6.
int most_matched(const Labels& clusters, const Labels& classes) {
  int counts[6][6] = {};
  for (std::size_t row = 0; row < clusters.size(); ++row) ++counts[clusters[row]][classes[row]];
  int partner[6] = {0, 1, 2, 3, 4, 5};
  int most = 0;
  do {
    int matched = 0;
    for (int cluster = 0; cluster < 6; ++cluster) matched += counts[cluster][partner[cluster]];
    most = std::max(most, matched);
  } while (std::next_permutation(partner, partner + 6));
  return most;
}

}  // namespace

TEST_CASE("truth a, a, b, b against clusters 1, 1, 2, 3") {
  const Agreement scores = agree({0, 0, 1, 2}, {0, 0, 1, 1});
  CHECK(scores.accuracy.value == 0.75);
  CHECK(scores.purity.value == 1);
  CHECK(scores.ari.value == Approx(4.0 / 7));
  CHECK(scores.f.value == Approx(5.0 / 6));
  CHECK(scores.nmi.value == Approx(0.8));
  CHECK(std::ranges::count(scores.matches, -1) == 1);
}

TEST_CASE("F weighs classes by size, and macro F does not") {
  const Agreement scores = agree({0, 0, 1, 1}, {0, 0, 0, 1});
  CHECK(scores.f.value == Approx((3 * 0.8 + 2.0 / 3) / 4));
  CHECK(scores.macro_f.value == Approx((0.8 + 2.0 / 3) / 2));
}

TEST_CASE("pair counts do not overflow on 300,000 rows") {
  Labels labels(300'000);
  for (Row row = 0; row < 300'000; ++row) labels[row] = row % 2;
  CHECK(agree(labels, labels).ari.value == 1);
}

TEST_CASE("accuracy takes the best one-to-one matching") {
  for (int seed = 0; seed < 200; ++seed) {
    Random random(seed);
    const int k = 1 + random.below(6);
    const int class_count = 1 + random.below(6);
    Labels clusters(5 + random.below(60));
    Labels classes(clusters.size());
    for (int& label : clusters) label = random.below(k);
    for (int& label : classes) label = random.below(1 + random.below(class_count));
    CAPTURE(seed);
    CHECK(agree(clusters, classes).accuracy.value * clusters.size() == Approx(most_matched(clusters, classes)));
  }
}

TEST_CASE("a truth column may have a class for every other row") {
  Labels clusters(40'000);
  Labels classes(40'000);
  for (Row row = 0; row < 40'000; ++row) {
    classes[row] = row / 2;
    clusters[row] = classes[row] % 500;
  }
  CHECK(agree(clusters, classes).accuracy.value == 1000.0 / 40'000);
}

TEST_CASE("rows with no true class are left out") {
  const Classes classes = classes_of(std::vector{2.5, kMissing, 2.5, -1.0});
  CHECK(classes.labels == Labels{1, -1, 1, 0});
  CHECK(agree({0, 1, 0, 1}, classes.labels).accuracy.value == 1);
  CHECK_FALSE(agree({0, 1}, {-1, -1}).accuracy.reason.empty());
}

TEST_CASE("one cluster against one class has no ARI or NMI") {
  const Agreement scores = agree({0, 0, 0}, {0, 0, 0});
  CHECK(scores.accuracy.value == 1);
  CHECK(std::isnan(scores.ari.value));
  CHECK_FALSE(scores.nmi.reason.empty());
  CHECK(agree({0, 0, 0}, {0, 0, 1}).ari.value == 0);
}

TEST_CASE("each cluster's Jaccard similarity is to its best match") {
  CHECK(best_jaccard(tabulate({0, 0, 0, 1, 1}, {0, 0, 1, 1, 1})) == std::vector{2.0 / 3, 2.0 / 3});
}
