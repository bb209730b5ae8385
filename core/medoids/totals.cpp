#include "medoids/totals.hpp"

#include <algorithm>
#include <cmath>

#include "data/sorting.hpp"
#include "distance/simd.hpp"
#include "medoids/moment_floors.hpp"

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

/// A lower bound on the total of each member that is in the running, and infinity for the others.
std::vector<double> screened_totals(const Screen& screen, RowSpan members, std::span<const char> running, Row grain,
                                    const Context& context) {
  const auto size = static_cast<Row>(members.size());
  Rows positions = all_rows(size);
  std::erase_if(positions, [&](Row i) { return !running[i]; });
  std::vector<double> bounds(size, kInfinity);
  context.parallel_for(static_cast<Row>(positions.size()), grain, [&](Row begin, Row end) {
    float block[kBlockRows];
    for (const Row i : RowSpan(positions).subspan(begin, end - begin)) {
      bounds[i] = 0;
      for (Row first = 0; first < size; first += kBlockRows) {
        const std::span out(block, std::min(kBlockRows, size - first));
        screen.fill(members[i], first, out);
        bounds[i] += sum_of<float>(out) * (1 - 1e-5);
      }
    }
  });
  return bounds;
}

/// Lower bounds on the totals, as tight as is worth their price; infinity for a member that cannot win. Empty if there
/// are none.
std::vector<double> first_bounds(const Dataset& data, const Pack& packed, RowSpan members, std::span<const char> wanted,
                                 const Context& context) {
  const Dissimilarity& distance = *data.distance;
  const auto size = static_cast<Row>(members.size());
  std::vector<double> floors = moment_floors(data, members, context);
  if (size < 64 || (distance.is_metric() && distance.effort() <= kNarrow)) return floors;

  std::vector<char> running(wanted.begin(), wanted.end());
  if (!floors.empty()) {
    const Row likeliest =
        std::ranges::min(all_rows(size), {}, [&](Row i) { return wanted[i] ? floors[i] : kInfinity; });
    std::vector<double> distances(size);
    packed.fill(members[likeliest], 0, distances);
    const double ceiling = sum_of<double>(distances) * (1 + kMargin);
    for (Row i = 0; i < size; ++i) running[i] = static_cast<char>(wanted[i] && floors[i] <= ceiling);
    if (std::ranges::count(running, 1) < 16) return floors;
  }
  const auto screen = distance.screen(members);
  return screen ? screened_totals(*screen, members, running, grain_for(size, distance), context) : floors;
}

}  // namespace

std::vector<double> least_totals(const Dataset& data, RowSpan members, std::span<const char> wanted, bool keep_all,
                                 const Context& context) {
  const Dissimilarity& distance = *data.distance;
  const auto size = static_cast<Row>(members.size());
  const Row grain = grain_for(size, distance);
  const auto packed = distance.pack(members);
  std::vector<double> bounds = keep_all ? std::vector<double>() : first_bounds(data, *packed, members, wanted, context);
  Rows order = bounds.empty() ? all_rows(size) : sorted_rows(bounds);
  // Each total tightens the bounds of the rows around it, so spread them out.
  if (bounds.empty()) Random(0).shuffle(order);
  bounds.resize(size);

  std::vector<double> totals(size, kInfinity);
  double least = kInfinity;
  constexpr int kBatch = 8;
  std::vector<std::vector<double>> distances(kBatch, std::vector<double>(size));
  for (auto next = order.begin(); next != order.end();) {
    context.checkpoint();
    Rows batch;
    for (; next != order.end() && std::ssize(batch) < kBatch; ++next) {
      const bool may_win = keep_all || (std::isfinite(bounds[*next]) && bounds[*next] <= least * (1 + kMargin));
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
