#include "validity/matching.hpp"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <limits>
#include <queue>
#include <tuple>
#include <utility>

namespace medoidlab {
namespace {

using Price = std::int64_t;
constexpr Price kUnreached = std::numeric_limits<Price>::max();

/// The Hungarian method by shortest augmenting paths, over the cells that are not empty. A slot is a class or, past
/// the classes, one cluster's own way of staying unmatched.
class Matcher {
 public:
  explicit Matcher(const Contingency& table)
      : table_(table),
        classes_(static_cast<int>(table.class_sizes.size())),
        slots_(classes_ + table.cells.size()),
        slot_of_(table.cells.size(), -1),
        potential_(table.cells.size()) {}

  void add(int cluster) {
    reach_from(cluster, 0);
    const int free = nearest_free_slot();
    reprice(cluster, slots_[free].distance);
    for (int slot = free; slot >= 0;) {
      slots_[slot].owner = slots_[slot].reached_from;
      slot = std::exchange(slot_of_[slots_[slot].owner], slot);
    }
  }

  std::vector<int> matches() const {
    std::vector<int> matches = slot_of_;
    std::ranges::replace_if(matches, [&](int slot) { return slot >= classes_; }, -1);
    return matches;
  }

 private:
  struct Slot {
    Price potential = 0;
    Price distance = kUnreached;
    int owner = -1;
    int reached_from = -1;
  };
  /// Among equally near slots the free ones come first, which ends the search early.
  using Entry = std::tuple<Price, bool, int>;

  void reach_from(int cluster, Price distance) {
    const auto offer = [&](int index, Price cost) {
      Slot& slot = slots_[index];
      const Price through = distance + cost - potential_[cluster] - slot.potential;
      if (through >= slot.distance) return;
      if (slot.distance == kUnreached) reached_.push_back(index);
      slot.distance = through;
      slot.reached_from = cluster;
      queue_.emplace(through, slot.owner >= 0, index);
    };
    for (const auto& [group, count] : table_.cells[cluster]) offer(group, -count);
    offer(classes_ + cluster, 0);
  }

  int nearest_free_slot() {
    while (true) {
      const auto [distance, taken, slot] = queue_.top();
      queue_.pop();
      if (distance > slots_[slot].distance) continue;
      if (!taken) return slot;
      reach_from(slots_[slot].owner, distance);
    }
  }

  void reprice(int cluster, Price length) {
    potential_[cluster] += length;
    for (const int index : reached_) {
      Slot& slot = slots_[index];
      const Price slack = length - std::exchange(slot.distance, kUnreached);
      if (slack <= 0) continue;
      slot.potential -= slack;
      potential_[slot.owner] += slack;
    }
    reached_.clear();
    queue_ = {};
  }

  const Contingency& table_;
  int classes_;
  std::vector<Slot> slots_;
  std::vector<int> slot_of_;
  std::vector<Price> potential_;
  std::vector<int> reached_;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue_;
};

}  // namespace

std::vector<int> best_matching(const Contingency& table, const Context& context) {
  Matcher matcher(table);
  for (int cluster = 0; cluster < static_cast<int>(table.cells.size()); ++cluster) {
    context.checkpoint();
    matcher.add(cluster);
  }
  return matcher.matches();
}

}  // namespace medoidlab
