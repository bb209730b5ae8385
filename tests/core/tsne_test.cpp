#include "projection/tsne.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>
#include <cmath>

#include "projection/affinities.hpp"
#include "projection/project.hpp"
#include "projection/repulsion.hpp"
#include "support/tables.hpp"

using namespace medoidlab;
using namespace medoidlab::testing;
using Catch::Matchers::WithinAbs;
using Catch::Matchers::WithinRel;

namespace {

Neighbours naive_neighbours(const Dissimilarity& distance, Row row, int count) {
  Neighbours all;
  for (Row other = 0; other < distance.size(); ++other) {
    if (other != row) all.push_back({distance(row, other), other});
  }
  std::sort(all.begin(), all.end());
  all.resize(count);
  return all;
}

Rows rows_of(const Neighbours& neighbours) {
  Rows rows;
  for (const Neighbour& neighbour : neighbours) rows.push_back(neighbour.row);
  return rows;
}

std::vector<Point> random_points(int count, double spread, std::uint64_t seed) {
  Random random(seed);
  std::vector<Point> points(count);
  for (Point& point : points) {
    point = {static_cast<float>(spread * random.normal()), static_cast<float>(spread * random.normal())};
  }
  return points;
}

double kernel(Point a, Point b) { return 1 / (1 + std::pow(a.x - b.x, 2) + std::pow(a.y - b.y, 2)); }

/// The tree's errors, relative to the pairwise sums: of the total of kernels, and of all forces together.
std::pair<double, double> repulsion_errors(const RepulsionTree& tree, const std::vector<Point>& points) {
  std::vector<Point> forces(points.size());
  const double kernels = tree.repel(forces, Context());
  double true_kernels = -static_cast<double>(points.size());
  double error = 0;
  double size = 0;
  for (std::size_t i = 0; i < points.size(); ++i) {
    double x = 0;
    double y = 0;
    for (const Point& other : points) {
      const double q = kernel(points[i], other);
      true_kernels += q;
      x += q * q * (points[i].x - other.x);
      y += q * q * (points[i].y - other.y);
    }
    error += std::hypot(forces[i].x - x, forces[i].y - y);
    size += std::hypot(x, y);
  }
  return {std::abs(kernels / true_kernels - 1), error / size};
}

}  // namespace

TEST_CASE("The search for neighbours is exact under every distance, with ties and gaps") {
  const Distance distance = GENERATE(Distance::gower, Distance::euclidean, Distance::manhattan, Distance::canberra);
  const Shape shape = GENERATE(Shape{.rows = 150, .numeric = 40}, Shape{.rows = 150, .coarse = true},
                               Shape{.rows = 150, .nominal = 2, .gaps = 0.1});
  const Dataset data = prepared(random_table(shape, 1), {.distance = distance});
  const auto found = nearest_neighbours(*data.distance, 7, Context({.threads = 2}));
  for (Row row = 0; row < data.size(); row += 7) {
    REQUIRE(rows_of(found[row]) == rows_of(naive_neighbours(*data.distance, row, 7)));
  }
}

TEST_CASE("Neighbours' probabilities are Gaussian with the perplexity asked for, at any scale") {
  const double unit = GENERATE(1e-100, 1.0, 1e200);
  Neighbours neighbours;
  for (Row row = 0; row < 30; ++row) neighbours.push_back({unit * std::sqrt(row + 1), row});
  const std::vector<double> p = neighbour_probabilities(neighbours, 10);
  double entropy = 0;
  for (const double probability : p) entropy -= probability * std::log(probability);
  CHECK_THAT(std::exp(entropy), WithinRel(10, 1e-3));
  CHECK_THAT(p[20] / p[19], WithinRel(p[1] / p[0], 1e-5));
}

TEST_CASE("Attraction equals the sum over symmetric probabilities") {
  const Dataset data = prepared(random_table({}, 2));
  const auto neighbours = nearest_neighbours(*data.distance, 9, Context());
  const std::vector<Point> points = random_points(data.size(), 3, 1);
  std::vector<std::array<double, 2>> pulls(data.size());
  for (Row a = 0; a < data.size(); ++a) {
    const std::vector<double> p = neighbour_probabilities(neighbours[a], 3);
    for (std::size_t i = 0; i < p.size(); ++i) {
      const Row b = neighbours[a][i].row;
      const double strength = p[i] / (2 * data.size()) * kernel(points[a], points[b]);
      for (const auto& [from, to] : {std::pair(a, b), std::pair(b, a)}) {
        pulls[from][0] += strength * (points[from].x - points[to].x);
        pulls[from][1] += strength * (points[from].y - points[to].y);
      }
    }
  }
  const Affinities affinities(neighbours, 3, Context());
  for (Row row = 0; row < data.size(); ++row) {
    REQUIRE_THAT(affinities.attraction(row, points).x, WithinAbs(pulls[row][0], 1e-8));
    REQUIRE_THAT(affinities.attraction(row, points).y, WithinAbs(pulls[row][1], 1e-8));
  }
}

TEST_CASE("The tree's repulsion is near the pairwise sums, also after the points have moved") {
  const double spread = GENERATE(1e-3, 1.0, 30.0);
  std::vector<Point> points = random_points(400, spread, 1);
  std::fill_n(points.begin(), 60, points.back());
  CHECK(repulsion_errors(RepulsionTree(points, 0), points).second < 1e-4);

  RepulsionTree tree(points, 0.5F);
  for (const auto& moved : {points, random_points(400, spread, 2)}) {
    tree.refit(moved);
    const auto [kernels, forces] = repulsion_errors(tree, moved);
    CHECK(kernels < 0.02);
    CHECK(forces < 0.03);
  }
}

TEST_CASE("t-SNE keeps neighbours better than MDS, and its last frame is the map on any number of threads") {
  const Dataset data = prepared(random_table({.rows = 300, .numeric = 6, .nominal = 2, .groups = 6}, 1));
  Positions last_frame;
  const auto keep = [&](RowSpan, const Positions& positions, double) { last_frame = positions; };
  const Projection result = project(data, {MapKind::tsne, {.perplexity = 10, .on_frame = keep}}, Context());
  CHECK(result.faithfulness.trustworthiness > 0.95);
  CHECK(result.faithfulness.trustworthiness > project(data, {}, Context()).faithfulness.trustworthiness);
  CHECK(tsne(data, {.perplexity = 10}, Context({.threads = 3})).positions == last_frame);
}

TEST_CASE("Past its limit t-SNE embeds a sample, places the rest beside their like, and says so") {
  const Dataset data = prepared(random_table({.rows = 600, .numeric = 4, .groups = 5}, 3));
  const Projection result = project(data, {MapKind::tsne, {.most_rows = 150}}, Context());
  CHECK(result.map.notes.at(0).code == "sampled");
  CHECK(result.faithfulness.trustworthiness > 0.93);
}

TEST_CASE("Identical rows share a place in t-SNE, however few rows differ") {
  const int distinct = GENERATE(2, 3, 4, 5, 20);
  std::vector<double> column(200);
  for (int row = 0; row < 200; ++row) column[row] = row % distinct;
  const auto [x, y] = tsne(prepared(numeric_table({column})), {}, Context()).positions;
  CHECK((x[0] == x[distinct] && y[0] == y[distinct]));
  CHECK(std::hypot(x[0] - x[distinct - 1], y[0] - y[distinct - 1]) > 0.1);
}

TEST_CASE("t-SNE maps a distance matrix of two heaps of identical rows") {
  Table table{.rows = 80};
  for (int cell = 0; cell < 80 * 80; ++cell) table.matrix.push_back((cell / 80 + cell) % 2);
  const auto [x, y] = tsne(prepared(table), {}, Context()).positions;
  CHECK(std::hypot(x[0] - x[2], y[0] - y[2]) < std::hypot(x[0] - x[1], y[0] - y[1]));
}

TEST_CASE("t-SNE refuses a perplexity that makes no sense") {
  const double perplexity = GENERATE(0.0, 1e6, kMissing);
  CHECK_THROWS_AS(tsne(prepared(random_table({}, 1)), {.perplexity = perplexity}, Context()), Refusal);
}

TEST_CASE("t-SNE gives the same bits here as tests/package/projection.test.js finds in WebAssembly") {
  std::vector<std::vector<double>> columns(3);
  for (int row = 0; row < 120; ++row) {
    for (int column = 0; column < 3; ++column) columns[column].push_back(row * row % (23 + 18 * column));
  }
  CHECK(tsne(prepared(numeric_table(columns)), {}, Context()).positions[0][0] == -2.3298444747924805);
}
