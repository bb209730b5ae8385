#include "optimum/neighbours.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace medoidlab {
namespace {

constexpr double kHeadroom = 1.3;
/// Dividing by less than this could overflow.
constexpr double kLeastReach = 1e-300;

}  // namespace

Neighbours::Neighbours(const Dissimilarity& distance, RowSpan rows, Rows candidates, Work& work)
    : rows_(rows),
      candidates_(std::move(candidates)),
      pack_(distance.pack(candidates_)),
      lists_(rows.size()),
      distances_(candidates_.size()),
      reached_(candidates_.size()),
      work_(&work) {}

void Neighbours::extend(std::size_t position, double radius) {
  List& list = lists_[position];
  const double reach = std::max(radius * kHeadroom, kLeastReach);
  list.reach = reach;
  list.rings_per_unit = (kRings - 1) / reach;

  pack_->fill(rows_[position], 0, distances_);
  std::size_t count = 0;
  for (std::size_t i = 0; i < distances_.size(); ++i) {
    reached_[count] = static_cast<Row>(i);
    count += distances_[i] < reach ? 1 : 0;
  }
  const RowSpan reached(reached_.data(), count);

  // A counting sort: each ring's cursor starts at its first place and finishes at its end.
  std::array<ShortRow, kRings> sizes = {};
  for (const Row i : reached) ++sizes[list.ring_of(distances_[i])];
  std::exclusive_scan(sizes.begin(), sizes.end(), list.ring_ends.begin(), ShortRow{0});
  list.candidates = std::vector<ShortRow>(count);
  list.distances = std::vector<double>(count);
  for (const Row i : reached) {
    const ShortRow place = list.ring_ends[list.ring_of(distances_[i])]++;
    list.candidates[place] = static_cast<ShortRow>(candidates_[i]);
    list.distances[place] = distances_[i];
  }
  *work_ += static_cast<Work>(2 * distances_.size() + 4 * count) + 3 * kRings;
}

}  // namespace medoidlab
