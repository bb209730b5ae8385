#include "hierarchy/forest.hpp"

#include <algorithm>

#include "hierarchy/least.hpp"

namespace medoidlab {

Forest::Forest(Row rows) : count_(rows), names_(all_rows(rows)), slots_(names_), sizes_(rows, 1), vacancy_(rows) {}

Link Forest::nearest(Row cluster) { return nearest_from(cluster, 0); }

Link Forest::nearest_above(Row cluster) { return nearest_from(cluster, slots_[cluster] + 1); }

Link Forest::nearest_from(Row cluster, Row first_slot) {
  const auto [slot, distance] = search(slots_[cluster], first_slot);
  if (slot == kNoRow) return {};
  return {std::min(cluster, names_[slot]), std::max(cluster, names_[slot]), distance};
}

Forest::Neighbour Forest::search(Row slot, Row first) {
  const std::span<const double> distances = measure(slot);
  const Row found = position_of_least(distances, vacancy_, first);
  return found == kNoRow ? Neighbour{} : Neighbour{found, distances[found]};
}

void Forest::join(const Link& link) {
  const Row kept = slots_[link.low];
  const Row emptied = slots_[link.high];
  combine(kept, emptied);
  sizes_[kept] += sizes_[emptied];
  vacancy_[emptied] = kInfinity;
  if (--count_ > slot_count() - slot_count() / 5) return;

  Rows held = all_rows(slot_count());
  std::erase_if(held, [&](Row slot) { return !holds_cluster(slot); });
  names_ = gather(names_, held);
  sizes_ = gather(sizes_, held);
  vacancy_.assign(count_, 0);
  for (Row slot = 0; slot < count_; ++slot) slots_[names_[slot]] = slot;
  renumber(held);
}

}  // namespace medoidlab
