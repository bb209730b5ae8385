#include "projection/nearest.hpp"

#include "projection/distance_rows.hpp"

namespace medoidlab {
namespace {

/// Gathering scattered rows costs several times their distances, so a screen pays only if it rules out nearly all.
constexpr int kRowsPerNeighbourToScreen = 16;

void add_measured(const Dissimilarity& distance, Row from, RowSpan rows, Neighbours& found) {
  if (rows.empty()) return;
  std::vector<double> distances(rows.size());
  distance.pack(rows)->fill(from, 0, distances);
  for (std::size_t i = 0; i < rows.size(); ++i) found.push_back({distances[i], rows[i]});
}

/// Measures the rows with the least bounds, then any other whose bound is within the farthest of those.
Neighbours confirm(const Dissimilarity& distance, Row from, std::span<const float> bounds, int count) {
  const Neighbours likely = least_of(bounds, count, from);
  Rows rows;
  for (const Neighbour& candidate : likely) rows.push_back(candidate.row);
  Neighbours found;
  add_measured(distance, from, rows, found);

  const double reach = std::max_element(found.begin(), found.end())->distance;
  rows.clear();
  for (Row row = 0; row < std::ssize(bounds); ++row) {
    if (bounds[row] <= reach && row != from && likely.back() < Neighbour{bounds[row], row}) rows.push_back(row);
  }
  add_measured(distance, from, rows, found);
  std::sort(found.begin(), found.end());
  return {found.begin(), found.begin() + count};
}

/// Gives `choose` each row with its values to all rows.
template <class Value, class Choose>
std::vector<Neighbours> scan(const RowPack<Value>& pack, RowSpan rows, Row block, const Context& context,
                             Choose choose) {
  std::vector<Neighbours> neighbours(rows.size());
  const auto scan_tile = [&](Row begin, Row end) {
    std::vector<Value> values((end - begin) * rows.size());
    fill_rows(pack, rows.subspan(begin, end - begin), block, std::span(values));
    for (Row row = begin; row < end; ++row) {
      neighbours[row] = choose(row, std::span<const Value>(values).subspan((row - begin) * rows.size(), rows.size()));
    }
  };
  context.parallel_for(static_cast<Row>(rows.size()), kTileRows, scan_tile, "Finding neighbours");
  return neighbours;
}

}  // namespace

std::vector<Neighbours> nearest_neighbours(const Dissimilarity& distance, int count, const Context& context) {
  const Rows rows = all_rows(distance.size());
  const Row block = cached_rows(distance);
  if (const auto screen = distance.size() >= kRowsPerNeighbourToScreen * count ? distance.screen(rows) : nullptr) {
    return scan(*screen, rows, block, context,
                [&](Row row, std::span<const float> bounds) { return confirm(distance, row, bounds, count); });
  }
  return scan(distance, rows, block, context,
              [&](Row row, std::span<const double> distances) { return least_of(distances, count, row); });
}

}  // namespace medoidlab
