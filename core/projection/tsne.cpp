#include "projection/tsne.hpp"

#include <cmath>

#include "dataset/euclidean.hpp"
#include "projection/descent.hpp"
#include "projection/linear_map.hpp"
#include "projection/placement.hpp"

namespace medoidlab {
namespace {

constexpr Row kFewestRowsToSample = 1000;
constexpr Row kMostRows = 20'000;
/// For the search for neighbours, in columns' worth of arithmetic.
constexpr double kMostWork = 3e10;
constexpr double kGreatestPerplexity = 200;
/// Fewer rows than this lie in a plane as they are.
constexpr Row kFewestRowsToMove = 4;
constexpr double kStartingWidth = 1e-3;
/// Parts rows that start in one place, and lets rows that start on a line leave it.
constexpr double kStartingJitter = 0.01;

Row affordable_rows(const Dissimilarity& distance) {
  return static_cast<Row>(std::clamp<double>(std::sqrt(kMostWork / distance.effort()), kFewestRowsToSample, kMostRows));
}

/// The linear map, shrunk so that its first axis reaches `width` from 0.
std::vector<Point> starting_points(const Dataset& data, double width, double jitter, const Context& context) {
  const auto [x, y] = linear_map(data, is_euclidean_space(data), context.silent()).positions;
  const auto [low, high] = std::ranges::minmax(x);
  const double unit = low < high ? std::max(-low, high) : 1;
  Random random = context.random();
  const auto shrunk = [&](double position) {
    return static_cast<float>(width * (position / unit + jitter * (random.uniform() - 0.5)));
  };
  std::vector<Point> points(data.size());
  for (Row row = 0; row < data.size(); ++row) points[row] = {shrunk(x[row]), shrunk(y[row])};
  return points;
}

Positions as_positions(std::span<const Point> points) {
  Positions positions;
  for (const Point& point : points) {
    positions[0].push_back(point.x);
    positions[1].push_back(point.y);
  }
  return positions;
}

Positions embed(const Dataset& whole, RowSpan rows, const TsneOptions& options, const Context& context) {
  const Dataset data = whole.subset(rows, context);
  if (data.size() < kFewestRowsToMove) return as_positions(starting_points(data, 1, 0, context));

  const double perplexity = std::min(options.perplexity, (data.size() - 1) / 3.0);
  const int count = std::min(data.size() - 1, static_cast<int>(std::ceil(3 * perplexity)));
  const Affinities affinities(nearest_neighbours(*data.distance, count, context), perplexity, context);
  const auto send_frame = [&](std::span<const Point> points, double fraction) {
    if (options.on_frame) options.on_frame(rows, as_positions(points), fraction);
  };
  return as_positions(
      descend(affinities, starting_points(data, kStartingWidth, kStartingJitter, context), send_frame, context));
}

}  // namespace

Map tsne(const Dataset& data, const TsneOptions& options, const Context& context) {
  if (!(options.perplexity >= 1 && options.perplexity <= kGreatestPerplexity)) {
    throw Refusal("The perplexity must be from 1 to 200. The usual choice is 30.");
  }
  const Rows originals = data.table ? first_duplicates(*data.table) : all_rows(data.size());
  Rows distinct = all_rows(data.size());
  std::erase_if(distinct, [&](Row row) { return originals[row] != row; });
  const Row most_rows = options.most_rows.value_or(affordable_rows(*data.distance));
  const Rows sample = gather(distinct, context.random().sample(static_cast<Row>(distinct.size()), most_rows));

  const Positions embedded = embed(data, sample, options, context);
  Map map{.positions = {std::vector<double>(data.size()), std::vector<double>(data.size())}};
  for (int axis = 0; axis < 2; ++axis) {
    for (std::size_t i = 0; i < sample.size(); ++i) map.positions[axis][sample[i]] = embedded[axis][i];
  }
  if (sample.size() < distinct.size()) {
    Rows others;
    std::ranges::set_difference(distinct, sample, std::back_inserter(others));
    place_by_neighbours(*data.distance, sample, others, map.positions, context);
    map.notes.push_back(
        {"sampled", "t-SNE ran on a sample of " + counted(std::ssize(sample), "row") +
                        ". The others are placed beside the rows of the sample that are most like them."});
  }
  for (std::vector<double>& axis : map.positions) axis = gather(axis, originals);
  return map;
}

}  // namespace medoidlab
