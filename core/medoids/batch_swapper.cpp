#include "medoids/batch_swapper.hpp"

#include <algorithm>
#include <utility>

namespace medoidlab {

bool BatchSwapper::take_swaps(RowSpan batch) {
  std::vector<bool> replaced(state_.medoids().size());
  std::vector<int> before;
  bool changed = false;
  for (Swap swap : improving_swaps(batch)) {
    if (replaced[swap.slot]) continue;
    context_.checkpoint();
    if (changed) swap = state_.price(swap.entering);
    if (!state_.improves(swap.change)) continue;
    if (context_.tracing()) context_.emit(state_.describe(swap, true));
    if (!changed) before.assign(state_.nearest_slot().begin(), state_.nearest_slot().end());
    state_.apply(swap);
    settled_[swap.slot] = 0;
    replaced[swap.slot] = true;
    changed = true;
  }
  for (Row row = 0; row < std::ssize(before); ++row) {
    const int slot = state_.nearest_slot()[row];
    if (slot != before[row]) settled_[slot] = settled_[before[row]] = 0;
  }
  if (changed) screen_.reset();
  return changed;
}

void BatchSwapper::settle_nearby(RowSpan candidates) {
  const auto each = static_cast<int>(4 + candidates.size() / (24 * state_.medoids().size()));
  for (bool changed = true; changed;) {
    Rows unsettled(candidates.begin(), candidates.end());
    std::erase_if(unsettled, [&](Row row) { return settled_[state_.nearest_slot()[row]]; });
    std::ranges::fill(settled_, 1);
    changed = take_swaps(nearest_to_medoids(state_, unsettled, each));
  }
}

std::vector<Swap> BatchSwapper::improving_swaps(RowSpan batch) {
  if (!screen_) screen_.emplace(state_, context_);
  const std::vector<double> bounds = screen_->lower_bounds(batch, context_);
  std::vector<Swap> swaps;
  for (std::size_t i = 0; i < batch.size(); ++i) {
    if (bounds[i] < 0 && state_.medoids()[state_.nearest_slot()[batch[i]]] != batch[i]) swaps.push_back({batch[i]});
  }
  const Row grain = grain_for(state_.problem().size(), state_.problem().distance());
  context_.parallel_for(static_cast<Row>(swaps.size()), grain, [&](Row begin, Row end) {
    for (Row i = begin; i < end; ++i) swaps[i] = state_.price(swaps[i].entering);
  });
  std::erase_if(swaps, [&](const Swap& swap) { return !state_.improves(swap.change); });
  std::ranges::stable_sort(swaps, {}, &Swap::change);
  return swaps;
}

Rows nearest_to_medoids(const SwapState& state, RowSpan candidates, int each) {
  // A heap for each cluster, with the farthest row kept so far on top.
  std::vector<std::vector<std::pair<double, Row>>> heaps(state.medoids().size());
  for (const Row row : candidates) {
    const double distance = state.nearest()[row];
    auto& heap = heaps[state.nearest_slot()[row]];
    if (distance == 0 || (std::ssize(heap) == each && distance >= heap.front().first)) continue;
    if (std::ssize(heap) == each) {
      std::ranges::pop_heap(heap);
      heap.pop_back();
    }
    heap.emplace_back(distance, row);
    std::ranges::push_heap(heap);
  }
  Rows nearby;
  for (auto& heap : heaps) {
    std::ranges::sort_heap(heap);
    for (const auto& entry : heap) nearby.push_back(entry.second);
  }
  return nearby;
}

}  // namespace medoidlab
