#include "means/nearest_centres.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace medoidlab {

using namespace simd;

NearestCentres::NearestCentres(const Points& points, std::span<const double> centres)
    : points_(points),
      centres_(centres),
      rough_(points.roughen(centres)),
      k_(static_cast<int>(centres.size()) / points.width()) {}

void NearestCentres::find(RowSpan rows, std::span<Nearest> found) const {
  constexpr Row kTile = Points::kTile;
  const int width = points_.width();
  std::vector<float> gathered(static_cast<std::size_t>(width) * kTile);
  for (Row first = 0; first < std::ssize(rows); first += kTile) {
    const RowSpan group = rows.subspan(first, std::min<std::size_t>(kTile, rows.size() - first));
    const bool whole_tile = group.front() % kTile == 0 && group.back() - group.front() + 1 == std::ssize(group);
    for (Row lane = 0; lane < std::ssize(group) && !whole_tile; ++lane) {
      const float* const from = points_.rough().row(group[lane]);
      float* const to = &gathered[lane];
      for (int column = 0; column < width; ++column) to[column * kTile] = from[column * kTile];
    }
    find_in_tile(whole_tile ? points_.rough().row(group.front()) : gathered.data(), group, &found[first]);
  }
}

HWY_FLATTEN void NearestCentres::find_in_tile(const float* tile, RowSpan rows, Nearest* found) const {
  Vector<float> least[kVectorsPerTile];
  Vector<float> second[kVectorsPerTile];
  Vector<float> winner[kVectorsPerTile];
  each_vector([&](int i) {
    least[i] = second[i] = splat(std::numeric_limits<float>::infinity());
    winner[i] = splat(0.0F);
  });
  const int width = points_.width();
  for (int centre = 0; centre < k_; ++centre) {
    Vector<float> squares[kVectorsPerTile];
    squares_to(&rough_[centre * width], tile, width, squares);
    const auto number = splat(static_cast<float>(centre));
    each_vector([&](int i) {
      // Numbers rise, so the greatest that ever won is the winner.
      winner[i] = Max(winner[i], IfThenElseZero(Lt(squares[i], least[i]), number));
      second[i] = Min(second[i], Max(least[i], squares[i]));
      least[i] = Min(least[i], squares[i]);
    });
  }

  float margins[Points::kTile];
  float winners[Points::kTile];
  each_vector([&](int i) {
    store(Sub(Sub(Sqrt(second[i]), Sqrt(least[i])), splat(points_.slack())), margins + i * kLanes<float>);
    store(winner[i], winners + i * kLanes<float>);
  });
  for (Row lane = 0; lane < std::ssize(rows); ++lane) {
    found[lane] = margins[lane] > 0 ? Nearest{static_cast<int>(winners[lane]), margins[lane]}
                                    : Nearest{find_exactly(rows[lane]), -2 * points_.slack()};
  }
}

int NearestCentres::find_exactly(Row row) const {
  int nearest = 0;
  double least = kInfinity;
  for (int centre = 0; centre < k_; ++centre) {
    const double distance = std::sqrt(points_.square_to(row, &centres_[centre * points_.width()]));
    if (clearly_less(distance, least)) {
      least = distance;
      nearest = centre;
    }
  }
  return nearest;
}

}  // namespace medoidlab
