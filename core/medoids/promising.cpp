#include "medoids/promising.hpp"

#include <algorithm>

namespace medoidlab {

std::vector<double> price_promising(std::span<const double> floors, const PriceCandidate& price, std::string_view stage,
                                    const Context& context) {
  constexpr Row kFirstBatch = 8;
  constexpr Row kLargestBatch = 256;
  const auto count = static_cast<Row>(floors.size());
  Rows order = all_rows(count);
  std::ranges::stable_sort(order, {}, [&](Row position) { return floors[position]; });

  std::vector<double> costs(count, kInfinity);
  double best = kInfinity;
  const auto promising = [&](Row position) { return !clearly_less(best, floors[position]); };
  for (Row done = 0; done < count && promising(order[done]);) {
    context.progress(stage, static_cast<double>(done) / count);
    const Row size = std::min(std::clamp(done, kFirstBatch, kLargestBatch), count - done);
    const RowSpan batch = RowSpan(order).subspan(done, size);
    context.parallel_for(size, 2, [&](Row begin, Row end) {
      for (const Row position : batch.subspan(begin, end - begin)) {
        if (promising(position)) costs[position] = price(position, best);
      }
    });
    for (const Row position : batch) best = std::min(best, costs[position]);
    done += size;
  }
  return costs;
}

Rows cheapest(std::span<const double> costs) {
  double least = kInfinity;
  for (const double cost : costs) least = std::min(least, cost);
  Rows tied;
  for (Row position = 0; position < std::ssize(costs); ++position) {
    if (costs[position] < kInfinity && !clearly_less(least, costs[position])) tied.push_back(position);
  }
  return tied;
}

}  // namespace medoidlab
