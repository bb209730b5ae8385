#include <algorithm>
#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <cmath>
#include <string>

#include "hierarchy/centroid_forest.hpp"
#include "hierarchy/cut.hpp"
#include "hierarchy/links.hpp"
#include "hierarchy/updated_forest.hpp"
#include "support/tables.hpp"

using namespace medoidlab;
using namespace medoidlab::testing;
using Catch::Approx;
using Catch::Matchers::ContainsSubstring;

namespace {

/// The textbook's full matrix, with a line for each row and each merge.
class Textbook {
 public:
  Textbook(const Dissimilarity& distance, std::string method)
      : method_(std::move(method)),
        power_(method_ == "ward" || method_ == "centroid" ? 2 : 1),
        live_(all_rows(distance.size())),
        sizes_(distance.size(), 1),
        matrix_(2 * distance.size(), std::vector<double>(2 * distance.size())) {
    for (const Row a : live_) {
      for (const Row b : live_) matrix_[a][b] = std::pow(distance(a, b), power_);
    }
  }

  double height(int a, int b) const { return std::pow(matrix_[a][b], 1 / power_); }

  double least_height() const {
    double least = kInfinity;
    for (const Row a : live_) {
      for (const Row b : live_) least = a < b && matrix_[a][b] < least ? matrix_[a][b] : least;
    }
    return std::pow(least, 1 / power_);
  }

  /// Returns the new cluster's heights to the others, in rising order.
  std::vector<double> join(int a, int b) {
    REQUIRE(std::erase(live_, a) + std::erase(live_, b) == 2);
    const auto joined = static_cast<int>(sizes_.size());
    std::vector<double> heights;
    for (const Row c : live_) {
      matrix_[joined][c] = matrix_[c][joined] = updated(a, b, c);
      heights.push_back(height(joined, c));
    }
    sizes_.push_back(sizes_[a] + sizes_[b]);
    live_.push_back(joined);
    std::ranges::sort(heights);
    return heights;
  }

 private:
  double updated(int a, int b, int c) const {
    const double ac = matrix_[a][c];
    const double bc = matrix_[b][c];
    const double share = sizes_[a] / (sizes_[a] + sizes_[b]);
    if (method_ == "single") return std::min(ac, bc);
    if (method_ == "complete") return std::max(ac, bc);
    if (method_ == "mcquitty") return (ac + bc) / 2;
    if (method_ == "average") return share * ac + (1 - share) * bc;
    if (method_ == "centroid") return share * ac + (1 - share) * bc - share * (1 - share) * matrix_[a][b];
    const double all = sizes_[a] + sizes_[b] + sizes_[c];
    return ((all - sizes_[b]) * ac + (all - sizes_[a]) * bc - sizes_[c] * matrix_[a][b]) / all;
  }

  std::string method_;
  double power_;
  Rows live_;
  std::vector<double> sizes_;
  std::vector<std::vector<double>> matrix_;
};

Table line_of(Row rows, double (*place)(double)) {
  std::vector<double> values(rows);
  for (Row row = 0; row < rows; ++row) values[row] = place(row + 1);
  return numeric_table({values});
}

}  // namespace

TEST_CASE("each merge is a nearest pair, ties or not, and its step holds the updated distances") {
  const std::string method = GENERATE("single", "complete", "average", "mcquitty", "centroid", "ward", "ward-d");
  // Shrinking gaps make one chain of all rows.
  const std::vector<Table> tables{random_table({.rows = 70}, 1),
                                  random_table({.rows = 70, .numeric = 2, .coarse = true}, 2),
                                  random_table({.rows = 50, .numeric = 0, .nominal = 4}, 3),
                                  random_table({.rows = 50, .nominal = 2, .asymmetric = 1, .gaps = 0.2}, 4),
                                  line_of(80, [](double x) { return std::sqrt(x); })};
  for (const Table& table : tables) {
    CAPTURE(method, &table - tables.data());
    const Settings settings{.k = 3, .method = method};
    Trace trace;
    const Result result = run(table, settings, {.trace = &trace});
    Textbook textbook(*prepared(table, with_defaults(settings).preparation).distance, method);
    REQUIRE(result.merges.size() + 1 == result.labels.size());
    double worst = 0;
    for (std::size_t i = 0; i < result.merges.size(); ++i) {
      const Merge& merge = result.merges[i];
      const auto expect = [&](double a, double b) { worst = std::max(worst, std::abs(a - b)); };
      expect(merge.height, textbook.least_height());
      expect(merge.height, textbook.height(merge.left, merge.right));
      expect(merge.height, trace.steps()[i].cost);
      const std::vector<double> heights = textbook.join(merge.left, merge.right);
      std::vector<double> sent = trace.steps()[i].values;
      std::ranges::sort(sent);
      REQUIRE(sent.size() == heights.size());
      for (std::size_t j = 0; j < sent.size(); ++j) expect(sent[j], heights[j]);
    }
    CHECK(worst < 1e-9);
    for (int cluster = 0; cluster < 3; ++cluster) CHECK(result.labels[result.medoids[cluster]] == cluster);
  }
}

TEST_CASE("measuring between means gives the same merges as updating distances") {
  const Linkage linkage = GENERATE(Linkage::ward, Linkage::centroid);
  Table table = random_table({.rows = 400, .numeric = GENERATE(1, 6), .weighted = true}, 5);
  // A far row leaves the integer search few digits for the rest.
  table.columns[0].values[7] = GENERATE(0, 1e4);
  const Dataset data = prepared(table, {.scale = Scale::none});
  const Context context;
  const auto find = linkage == Linkage::ward ? chain_links : greedy_links;
  const std::vector<Link> by_means = find(*centroid_forest(*data.table, linkage, context), context);
  CHECK(std::ranges::equal(
      by_means, find(*updated_forest(*data.distance, linkage, context), context), [](const Link& a, const Link& b) {
        return a.low == b.low && a.high == b.high && a.distance == Approx(b.distance).epsilon(1e-9);
      }));
}

TEST_CASE("the two forms of Ward's method can differ") {
  const Table table = numeric_table({{4, 8, 13, 19, 20}});
  CHECK(same_partition(run(table, {.k = 2, .method = "ward-d", .preparation = kPlain}).labels, Labels{0, 0, 0, 1, 1}));
  CHECK(same_partition(run(table, {.k = 2, .method = "ward", .preparation = kPlain}).labels, Labels{0, 0, 1, 1, 1}));
}

TEST_CASE("centroid heights may fall, and the cut follows the order of merges") {
  const Result result = run(numeric_table({{0, 2, 1}, {0, 0, 1.8}}),
                            {.k = 2, .method = "centroid", .preparation = {.scale = Scale::none}});
  CHECK(result.merges[0].height == Approx(2));
  CHECK(result.merges[1].height == Approx(1.8));
  CHECK(result.labels == Labels{0, 0, 1});
}

TEST_CASE("a cut does not take two rows at distance 0 as medoids") {
  // Rows 1 and 3 agree on the cell that they share, and each comes first in its cluster.
  const Table table = numeric_table({{0, 1, 0, 2}, {0, 0, kMissing, 9}});
  const Problem problem = pose(prepared(table, kPlain), 2, MedoidRule::any);
  const Rows medoids = cut_tree(problem, std::vector<Merge>{{0, 1, 1}, {2, 3, 4}, {4, 5, 11}}, Context()).medoids;
  CHECK(medoids == Rows{0, 3});
}

TEST_CASE("a large tree sends only its last merges") {
  Trace trace;
  const Result result = run(random_table({.rows = 1100}, 6), {.k = 2, .method = "average"}, {.trace = &trace});
  CHECK_THAT(trace.steps().front().text, ContainsSubstring("first 899 merges"));
  CHECK(trace.steps()[200].cluster == 1098);
  CHECK(trace.steps()[200].cost == result.merges.back().height);
}

TEST_CASE("a method past its ceiling names the memory and a method that fits") {
  const Table table = line_of(100'001, [](double x) { return x; });
  for (const char* method : {"average", "ward", "single", "pam", "random-swap", "sfkm"}) {
    CHECK_THROWS_WITH(run(table, {.k = 2, .method = method}),
                      ContainsSubstring("GB of memory") && ContainsSubstring("auto"));
  }
}
