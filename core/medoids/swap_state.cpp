#include "medoids/swap_state.hpp"

#include <algorithm>

#include "distance/simd.hpp"

namespace medoidlab {

using namespace simd;

SwapState::SwapState(const Problem& problem, RowSpan medoids, const Context& context)
    : problem_(&problem),
      medoids_(medoids.begin(), medoids.end()),
      nearest_slot_(problem.size()),
      second_slot_(problem.size()),
      nearest_(problem.size(), kInfinity),
      second_(problem.size(), kInfinity) {
  context.parallel_for(problem.size(), kBlockRows, [&](Row begin, Row end) {
    double block[kBlockRows];
    for (int slot = 0; slot < std::ssize(medoids_); ++slot) {
      problem.distance().fill(medoids_[slot], begin, std::span(block, end - begin));
      for (Row row = begin; row < end; ++row) offer(row, slot, block[row - begin]);
    }
  });
  add_up_cost();
}

void SwapState::offer(Row row, int slot, double distance) {
  if (distance >= second_[row]) return;
  if (distance < nearest_[row]) {
    std::swap(distance, nearest_[row]);
    std::swap(slot, nearest_slot_[row]);
  }
  second_[row] = distance;
  second_slot_[row] = slot;
}

void SwapState::add_up_cost() { cost_ = std::accumulate(nearest_.begin(), nearest_.end(), 0.0); }

std::vector<double> SwapState::price_each(Row candidate) const {
  const auto k = static_cast<int>(medoids_.size());
  const int its_slot = nearest_slot_[candidate];
  const bool has_twin = nearest_[candidate] == 0;
  std::vector<double> changes(k, kInfinity);
  if (medoids_[its_slot] == candidate || second_[candidate] == 0) return changes;

  // Every row gains if the candidate is nearer than its medoid. A row whose medoid leaves also loses by going to the
  // candidate or its second nearest. Neighbouring rows add to separate sums, so that they need not wait for each other.
  constexpr int kSums = 4;
  std::vector<double> losses(static_cast<std::size_t>(k) * kSums);
  double gain = 0;
  double block[kBlockRows];
  for (Row first = 0; first < problem_->size(); first += kBlockRows) {
    const Row count = std::min(kBlockRows, problem_->size() - first);
    problem_->distance().fill(candidate, first, std::span(block, count));
    const double* nearest = &nearest_[first];
    const double* second = &second_[first];
    const int* slots = &nearest_slot_[first];
    auto gains = splat(0.0);
    Row i = 0;
    for (; i + kSums <= count; i += kSums) {
      const auto add_pair = [&](Row at, int sum) {
        const auto kept = Min(load(block + at), load(nearest + at));
        const auto loss = Sub(Min(load(block + at), load(second + at)), kept);
        losses[slots[at] * kSums + sum] += GetLane(loss);
        losses[slots[at + 1] * kSums + sum + 1] += ExtractLane(loss, 1);
        return Sub(kept, load(nearest + at));
      };
      gains = Add(gains, Add(add_pair(i, 0), add_pair(i + 2, 2)));
    }
    gain += ReduceSum(Tag<double>(), gains);
    for (; i < count; ++i) {
      const double kept = std::min(block[i], nearest[i]);
      gain += kept - nearest[i];
      losses[slots[i] * kSums] += std::min(block[i], second[i]) - kept;
    }
  }
  for (int slot = 0; slot < k; ++slot) {
    if (has_twin && slot != its_slot) continue;
    const double* sums = &losses[slot * kSums];
    changes[slot] = gain + std::accumulate(sums, sums + kSums, 0.0);
  }
  return changes;
}

Swap SwapState::price(Row candidate) const {
  const std::vector<double> changes = price_each(candidate);
  Swap best{.entering = candidate};
  for (int slot = 0; slot < std::ssize(changes); ++slot) {
    if (changes[slot] < best.change - kTie * cost_) best = {candidate, slot, changes[slot]};
  }
  return best;
}

void SwapState::apply(const Swap& swap) {
  medoids_[swap.slot] = swap.entering;
  const auto packed_medoids = problem_->distance().pack(medoids_);
  std::vector<double> to_medoids(medoids_.size());
  double block[kBlockRows];
  for (Row first = 0; first < problem_->size(); first += kBlockRows) {
    const Row count = std::min(kBlockRows, problem_->size() - first);
    problem_->distance().fill(swap.entering, first, std::span(block, count));
    for (Row row = first; row < first + count; ++row) {
      const double distance = block[row - first];
      const bool lost_nearest = nearest_slot_[row] == swap.slot;
      if (!lost_nearest && second_slot_[row] != swap.slot) {
        offer(row, swap.slot, distance);
      } else if (distance <= second_[row]) {
        // No third medoid can be nearer than the old second, so these two are still the nearest.
        if (lost_nearest) {
          nearest_[row] = second_[row];
          nearest_slot_[row] = second_slot_[row];
        }
        second_[row] = kInfinity;
        offer(row, swap.slot, distance);
      } else {
        packed_medoids->fill(row, 0, to_medoids);
        nearest_[row] = second_[row] = kInfinity;
        for (int slot = 0; slot < std::ssize(medoids_); ++slot) offer(row, slot, to_medoids[slot]);
      }
    }
  }
  add_up_cost();
}

Step SwapState::describe(const Swap& swap, bool accepted) const {
  Step step{.kind = StepKind::swap,
            .medoids = medoids_,
            .cost = cost_ + swap.change,
            .cluster = swap.slot,
            .leaving = medoids_[swap.slot],
            .entering = swap.entering,
            .accepted = accepted};
  if (accepted) step.medoids[swap.slot] = swap.entering;
  return step;
}

}  // namespace medoidlab
