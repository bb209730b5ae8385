#include "projection/distance_rows.hpp"

namespace medoidlab {

DistanceSquare::DistanceSquare(const Dissimilarity& distance, RowSpan rows, const Context& context)
    : size(static_cast<Row>(rows.size())), values(rows.size() * rows.size()) {
  const auto pack = distance.pack(rows);
  context.parallel_for(size, kTileRows, [&](Row begin, Row end) {
    const auto out = std::span(values).subspan(begin * size, (end - begin) * size);
    fill_rows(*pack, rows.subspan(begin, end - begin), cached_rows(distance), out);
  });
  if (const double greatest = std::ranges::max(values); greatest > 0) unit = greatest;
  for (double& value : values) value /= unit;
}

}  // namespace medoidlab
