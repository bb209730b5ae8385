#include "medoids/totals.hpp"

#include <algorithm>
#include <cmath>

#include "data/sorting.hpp"
#include "distance/simd.hpp"

namespace medoidlab {
namespace {

using namespace simd;

/// Covers the rounding of the sums behind a bound.
constexpr double kMargin = 1e-9;
/// Up to this effort the triangle inequality rules out most rows; on wider tables a screen does better.
constexpr int kNarrow = 6;

template <class Number>
double sum_of(std::span<const Number> values) {
  Vector<Number> sums[kVectorsPerTile] = {};
  each_vector([&](int i) { sums[i] = splat<Number>(0); });
  constexpr std::size_t kStep = kVectorsPerTile * kLanes<Number>;
  std::size_t at = 0;
  for (; at + kStep <= values.size(); at += kStep) {
    each_vector([&](int i) { sums[i] = Add(sums[i], load(&values[at + i * kLanes<Number>])); });
  }
  const double head = ReduceSum(Tag<Number>(), Add(Add(sums[0], sums[1]), Add(sums[2], sums[3])));
  return std::accumulate(values.begin() + at, values.end(), head);
}

std::vector<double> screened_totals(const Screen& screen, RowSpan members, std::span<const char> wanted, Row grain,
                                    const Context& context) {
  const auto size = static_cast<Row>(members.size());
  std::vector<double> bounds(size);
  context.parallel_for(size, grain, [&](Row begin, Row end) {
    float block[kBlockRows];
    for (Row i = begin; i < end; ++i) {
      for (Row first = 0; first < size && wanted[i]; first += kBlockRows) {
        const std::span out(block, std::min(kBlockRows, size - first));
        screen.fill(members[i], first, out);
        bounds[i] += sum_of<float>(out) * (1 - 1e-5);
      }
    }
  });
  return bounds;
}

}  // namespace

std::vector<double> least_totals(const Dataset& data, RowSpan members, std::span<const char> wanted, bool keep_all,
                                 const Context& context) {
  const Dissimilarity& distance = *data.distance;
  const auto size = static_cast<Row>(members.size());
  const Row grain = grain_for(size, distance);
  const bool narrow_metric = distance.is_metric() && distance.effort() <= kNarrow;
  const auto screen = keep_all || narrow_metric || size < 64 ? nullptr : distance.screen(members);
  std::vector<double> bounds =
      screen ? screened_totals(*screen, members, wanted, grain, context) : std::vector<double>(size);
  Rows order = sorted_rows(bounds);
  // Each total tightens the bounds of the rows around it, so spread them out.
  if (!screen) Random(0).shuffle(order);

  const auto packed = distance.pack(members);
  std::vector<double> totals(size, kInfinity);
  double least = kInfinity;
  constexpr int kBatch = 8;
  std::vector<std::vector<double>> distances(kBatch, std::vector<double>(size));
  for (auto next = order.begin(); next != order.end();) {
    context.checkpoint();
    Rows batch;
    for (; next != order.end() && std::ssize(batch) < kBatch; ++next) {
      const bool may_win = keep_all || bounds[*next] <= least * (1 + kMargin);
      if (wanted[*next] && may_win && std::isinf(totals[*next])) batch.push_back(*next);
    }
    context.parallel_for(static_cast<Row>(batch.size()), grain, [&](Row begin, Row end) {
      for (Row b = begin; b < end; ++b) {
        packed->fill(members[batch[b]], 0, distances[b]);
        totals[batch[b]] = sum_of<double>(distances[b]);
      }
    });
    for (Row b = 0; b < std::ssize(batch); ++b) {
      const double total = totals[batch[b]];
      least = std::min(least, total);
      for (Row i = 0; i < size; ++i) {
        const double gap = distances[b][i];
        if (gap == 0 && wanted[i] && data.table && data.table->same_cells(members[i], members[batch[b]])) {
          totals[i] = total;
        }
      }
      if (!distance.is_metric()) continue;
      // Newling and Fleuret's bound: moving by d changes each of the distances by at most d.
      for (Row i = 0; i < size; ++i) {
        const double bound = std::abs(total - size * distances[b][i]) - kMargin * total;
        bounds[i] = bound > bounds[i] ? bound : bounds[i];
      }
    }
  }
  return totals;
}

}  // namespace medoidlab
