#include "medoids/assign.hpp"

#include <algorithm>

#include "distance/simd.hpp"

namespace medoidlab {
namespace {

using namespace simd;

/// Assigns `count` rows from `first` on, at most a block, and returns their cost.
double assign_block(const Dissimilarity& distance, Row first, Row count, Clustering& result) {
  // Labels are held as doubles so that one mask serves both.
  double offered[kBlockRows];
  double nearest[kBlockRows];
  double labels[kBlockRows];
  const Row padded = count + count % 2;
  std::fill_n(nearest, padded, kInfinity);
  std::fill_n(labels, padded, 0.0);
  offered[padded - 1] = 0;
  for (int cluster = 0; cluster < std::ssize(result.medoids); ++cluster) {
    distance.fill(result.medoids[cluster], first, std::span(offered, count));
    for (Row i = 0; i < padded; i += kLanes<double>) {
      const auto wins = Lt(load(offered + i), Mul(load(nearest + i), splat(1 - kTie)));
      store(IfThenElse(wins, load(offered + i), load(nearest + i)), nearest + i);
      store(IfThenElse(wins, splat<double>(cluster), load(labels + i)), labels + i);
    }
  }
  std::copy_n(nearest, count, &result.distances[first]);
  std::transform(labels, labels + count, &result.labels[first], [](double label) { return static_cast<int>(label); });
  return std::accumulate(nearest, nearest + count, 0.0);
}

}  // namespace

Clustering assign(const Dissimilarity& distance, RowSpan medoids, const Context& context) {
  const Row rows = distance.size();
  Clustering result{
      .labels = Labels(rows), .distances = std::vector<double>(rows), .medoids = Rows(medoids.begin(), medoids.end())};
  result.cost = context.parallel_sum(rows, 4 * kBlockRows, [&](Row begin, Row end) {
    double cost = 0;
    for (Row first = begin; first < end; first += kBlockRows) {
      cost += assign_block(distance, first, std::min(kBlockRows, end - first), result);
    }
    return cost;
  });
  return result;
}

}  // namespace medoidlab
