#include "projection/affinities.hpp"

#include <cmath>
#include <utility>

namespace medoidlab {
namespace {

constexpr int kMostBisections = 100;
constexpr double kPerplexityTolerance = 1e-4;
constexpr double kGreatestExponent = 50;

/// e^−x, as the 256th power of a short series. The last bit of `std::exp` differs between machines, and t-SNE would
/// make a different map of that.
double decay(double x) {
  const double t = std::min(x, kGreatestExponent) / 256;
  double power = 1 - t * (1 - t * (0.5 - t * (1.0 / 6 - t * (1.0 / 24))));
  for (int squaring = 0; squaring < 8; ++squaring) power *= power;
  return power;
}

/// Squared distances less the least of them, in units of the greatest.
std::vector<double> excess_squares(const Neighbours& neighbours) {
  const double unit = neighbours.back().distance > 0 ? neighbours.back().distance : 1;
  const double least = neighbours.front().distance / unit;
  std::vector<double> squares;
  for (const Neighbour& neighbour : neighbours) {
    const double relative = neighbour.distance / unit;
    squares.push_back(relative * relative - least * least);
  }
  return squares;
}

}  // namespace

std::vector<double> neighbour_probabilities(const Neighbours& neighbours, double perplexity) {
  const std::vector<double> squares = excess_squares(neighbours);
  std::vector<double> weights(squares.size());
  double precision = 8;
  double low = 0;
  double high = kInfinity;
  double total = 0;
  for (int step = 0; step < kMostBisections; ++step) {
    for (std::size_t i = 0; i < squares.size(); ++i) weights[i] = decay(precision * squares[i]);
    total = 0;
    double moment = 0;
    for (std::size_t i = 0; i < squares.size(); ++i) {
      total += weights[i];
      moment += weights[i] * std::min(precision * squares[i], kGreatestExponent);
    }
    const double reached = total / decay(moment / total);
    if (std::abs(reached / perplexity - 1) < kPerplexityTolerance) break;
    (reached > perplexity ? low : high) = precision;
    precision = high == kInfinity ? 2 * precision : (low + high) / 2;
  }
  for (double& weight : weights) weight /= total;
  return weights;
}

Affinities::Affinities(const std::vector<Neighbours>& neighbours, double perplexity, const Context& context) {
  const auto rows = static_cast<Row>(neighbours.size());
  std::vector<std::vector<double>> probabilities(rows);
  context.parallel_for(rows, 64, [&](Row begin, Row end) {
    for (Row row = begin; row < end; ++row) probabilities[row] = neighbour_probabilities(neighbours[row], perplexity);
  });

  std::vector<std::vector<std::pair<Row, float>>> links(rows);
  for (Row row = 0; row < rows; ++row) {
    for (std::size_t i = 0; i < neighbours[row].size(); ++i) {
      const auto weight = static_cast<float>(probabilities[row][i] / (2.0 * rows));
      links[row].emplace_back(neighbours[row][i].row, weight);
      links[neighbours[row][i].row].emplace_back(row, weight);
    }
  }
  context.parallel_for(rows, 64, [&](Row begin, Row end) {
    for (Row row = begin; row < end; ++row) std::ranges::sort(links[row]);
  });

  starts_.push_back(0);
  for (Row row = 0; row < rows; ++row) {
    Row previous = kNoRow;
    for (const auto& [other, weight] : links[row]) {
      if (std::exchange(previous, other) != other) {
        others_.push_back(other);
        weights_.push_back(0);
      }
      weights_.back() += weight;
    }
    starts_.push_back(static_cast<int>((others_.size() + kFloatLanes - 1) / kFloatLanes * kFloatLanes));
    others_.resize(starts_.back(), row);
    weights_.resize(starts_.back(), 0);
  }
}

Point Affinities::attraction(Row row, std::span<const Point> points) const {
  const simd::Tag<float> whole;
  const simd::Half<simd::Tag<float>> half;
  const auto two_points = [&](int link) {
    return Combine(whole, LoadU(half, &points[others_[link + 1]].x), LoadU(half, &points[others_[link]].x));
  };
  const Floats x = simd::splat(points[row].x);
  const Floats y = simd::splat(points[row].y);
  Floats pull_x = Zero(whole);
  Floats pull_y = Zero(whole);
  for (int link = starts_[row]; link < starts_[row + 1]; link += kFloatLanes) {
    const Floats first = two_points(link);
    const Floats second = two_points(link + 2);
    const Floats across = x - ConcatEven(whole, second, first);
    const Floats up = y - ConcatOdd(whole, second, first);
    const Floats strength = weighted_kernel(simd::load(&weights_[link]), across, up);
    pull_x += strength * across;
    pull_y += strength * up;
  }
  return {sum_of_lanes(pull_x), sum_of_lanes(pull_y)};
}

}  // namespace medoidlab
