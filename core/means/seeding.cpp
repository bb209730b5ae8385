#include "means/seeding.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <utility>
#include <vector>

namespace medoidlab {
namespace {

using namespace simd;

constexpr Row kBlock = 128;

/// Each row's squared distance from the nearest start, and their totals by block, which make a draw quick.
struct Weights {
  /// Padded with zeros to whole tiles.
  std::vector<float> of_rows;
  std::vector<double> of_blocks;

  explicit Weights(Row rows) : of_rows(rows + Points::kTile), of_blocks((rows + kBlock - 1) / kBlock) {}

  double total() const { return std::accumulate(of_blocks.begin(), of_blocks.end(), 0.0); }

  Row draw(Row rows, Random& random) const {
    double left = random.uniform() * total();
    Row block = 0;
    for (; block + 1 < std::ssize(of_blocks) && left >= of_blocks[block]; ++block) left -= of_blocks[block];
    Row row = block * kBlock;
    for (; row + 1 < rows && left >= of_rows[row]; ++row) left -= of_rows[row];
    return row;
  }
};

HWY_FLATTEN void weigh_block(const Points& points, const float* start, Row block, const Weights& before,
                             Weights& after) {
  const Row end = std::min(points.size(), (block + 1) * kBlock);
  const int width = points.width();
  const float* const old_weights = before.of_rows.data();
  float* const weights = after.of_rows.data();
  auto total = splat(0.0F);
  const float* tile = points.rough().row(block * kBlock);
  for (Row first = block * kBlock; first < end; first += Points::kTile, tile += width * Points::kTile) {
    Vector<float> squares[kVectorsPerTile];
    squares_to(start, tile, width, squares);
    each_vector([&](int i) {
      squares[i] = Min(squares[i], load(old_weights + first + i * kLanes<float>));
      store(squares[i], weights + first + i * kLanes<float>);
    });
    total = Add(total, Add(Add(squares[0], squares[1]), Add(squares[2], squares[3])));
  }
  float lanes[kLanes<float>];
  store(total, lanes);
  after.of_blocks[block] = std::accumulate(std::begin(lanes), std::end(lanes), 0.0);
}

}  // namespace

Rows plus_plus_start(const Points& points, int k, Random& random, const Context& context) {
  Weights weights(points.size());
  std::fill_n(weights.of_rows.begin(), points.size(), std::numeric_limits<float>::infinity());
  std::vector<Weights> trials(2 + static_cast<int>(std::log(k)), Weights(points.size()));
  Rows start;
  for (Rows drawn{random.below(points.size())}; std::ssize(start) < k;) {
    const std::vector<float> centres = points.roughen(points.as_centres(drawn));
    context.parallel_for(static_cast<Row>(weights.of_blocks.size()), 256, [&](Row begin, Row end) {
      for (Row block = begin; block < end; ++block) {
        for (std::size_t i = 0; i < drawn.size(); ++i) {
          weigh_block(points, &centres[i * points.width()], block, weights, trials[i]);
        }
      }
    });
    const auto best = std::ranges::min_element(trials.begin(), trials.begin() + std::ssize(drawn), {}, &Weights::total);
    start.push_back(drawn[best - trials.begin()]);
    std::swap(weights, *best);
    drawn.resize(trials.size());
    for (Row& row : drawn) row = weights.draw(points.size(), random);
    context.checkpoint();
  }
  return start;
}

}  // namespace medoidlab
