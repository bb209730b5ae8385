#include "projection/placement.hpp"

#include <cmath>

#include "projection/nearest.hpp"

namespace medoidlab {
namespace {

/// Each row of the sample is listed under this many anchors, so that the lists overlap at their borders.
constexpr int kListsPerSampleRow = 3;
constexpr int kNeighbours = 4;
/// On the map, neighbours much farther than this from the nearest are in another group and have little say.
constexpr double kSquaredReach = 4;
constexpr Row kRowsPerCheckpoint = 256;

/// For each anchor, the rows that have it among their `count` nearest anchors.
std::vector<Rows> list_by_anchor(const Dissimilarity& distance, RowSpan anchors, RowSpan rows, int count,
                                 const Context& context) {
  const auto pack = distance.pack(anchors);
  Rows nearest(rows.size() * count, kNoRow);
  const auto find_anchors = [&](Row begin, Row end) {
    std::vector<double> distances(anchors.size());
    for (Row i = begin; i < end; ++i) {
      pack->fill(rows[i], 0, distances);
      std::ranges::transform(least_of<double>(distances, count), &nearest[i * count], &Neighbour::row);
    }
  };
  context.parallel_for(static_cast<Row>(rows.size()), kRowsPerCheckpoint, find_anchors, "Finding neighbours");
  std::vector<Rows> lists(anchors.size());
  for (std::size_t i = 0; i < nearest.size(); ++i) {
    if (nearest[i] != kNoRow) lists[nearest[i]].push_back(rows[i / count]);
  }
  return lists;
}

void place_among(Row row, const Neighbours& neighbours, RowSpan listed, Positions& positions) {
  auto& [x, y] = positions;
  const Row nearest = listed[neighbours.front().row];
  double total = 0;
  double shift_x = 0;
  double shift_y = 0;
  for (const Neighbour& neighbour : neighbours) {
    const double across = x[listed[neighbour.row]] - x[nearest];
    const double up = y[listed[neighbour.row]] - y[nearest];
    const double closeness = neighbour.distance > 0 ? neighbours.front().distance / neighbour.distance : 1;
    const double weight = closeness * closeness / (1 + (across * across + up * up) / kSquaredReach);
    total += weight;
    shift_x += weight * across;
    shift_y += weight * up;
  }
  x[row] = x[nearest] + shift_x / total;
  y[row] = y[nearest] + shift_y / total;
}

}  // namespace

void place_by_neighbours(const Dissimilarity& distance, RowSpan sample, RowSpan others, Positions& positions,
                         const Context& context) {
  const auto size = static_cast<Row>(sample.size());
  const Rows anchors = gather(sample, context.random().sample(size, static_cast<Row>(2 * std::sqrt(size))));
  std::vector<Rows> lists = list_by_anchor(distance, anchors, sample, kListsPerSampleRow, context);
  const std::vector<Rows> waiting = list_by_anchor(distance, anchors, others, 1, context);

  const auto place_around_anchor = [&](Row anchor, Row) {
    Rows& listed = lists[anchor];
    // Gaps can put an anchor as near to others as to itself.
    if (listed.empty()) listed.push_back(anchors[anchor]);
    const auto pack = distance.pack(listed);
    std::vector<double> distances(listed.size());
    Row placed = 0;
    for (const Row row : waiting[anchor]) {
      if (++placed % kRowsPerCheckpoint == 0) context.checkpoint();
      pack->fill(row, 0, distances);
      place_among(row, least_of<double>(distances, kNeighbours), listed, positions);
    }
  };
  context.parallel_for(static_cast<Row>(anchors.size()), 1, place_around_anchor, "Placing rows on the map");
}

}  // namespace medoidlab
