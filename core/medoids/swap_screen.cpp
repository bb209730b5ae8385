#include "medoids/swap_screen.hpp"

#include <algorithm>
#include <array>

#include "distance/simd.hpp"
#include "run/clustering.hpp"

namespace medoidlab {
namespace {

using namespace simd;

/// Covers the rounding of a block's sums in floats.
constexpr double kSumRounding = 1e-5;

struct Sums {
  double gain = 0;
  double loss = 0;
};

/// The terms of `SwapState::price_each`, in floats. A change can only fall when a distance does, so lower bounds on the
/// distances give a lower bound on the change.
HWY_INLINE void add_terms(const float* distances, const float* nearest, const float* second, Row count, Sums& sums) {
  auto gains = splat(0.0F);
  auto losses = splat(0.0F);
  for (Row tile = 0; tile < count; tile += kTileRows) {
    Vector<float> gain[kVectorsPerTile];
    Vector<float> loss[kVectorsPerTile];
    each_vector([&](int i) {
      const Row at = tile + i * kLanes<float>;
      const auto kept = Min(load(distances + at), load(nearest + at));
      gain[i] = Sub(kept, load(nearest + at));
      loss[i] = Sub(Min(load(distances + at), load(second + at)), kept);
    });
    gains = Add(gains, Add(Add(gain[0], gain[1]), Add(gain[2], gain[3])));
    losses = Add(losses, Add(Add(loss[0], loss[1]), Add(loss[2], loss[3])));
  }
  sums.gain += ReduceSum(Tag<float>(), gains);
  sums.loss += ReduceSum(Tag<float>(), losses);
}

/// Each cluster's rows, roughly by falling nearest + second. A counting sort into bands is close enough.
std::vector<Rows> rows_by_reach(const SwapState& state) {
  const auto k = static_cast<int>(state.medoids().size());
  const Row size = state.problem().size();
  if (k == 1 || !state.problem().distance().is_metric()) return members_of(state.nearest_slot(), k);

  const auto reach = [&](Row row) { return state.nearest()[row] + state.second()[row]; };
  double total = 0;
  for (Row row = 0; row < size; ++row) total += reach(row);
  constexpr int kBands = 256;
  const double bands_per_unit = kBands / (4 * total / size);
  std::vector<int> bands(size);
  std::array<Row, kBands + 1> starts = {};
  for (Row row = 0; row < size; ++row) {
    bands[row] = kBands - 1 - static_cast<int>(std::min<double>(reach(row) * bands_per_unit, kBands - 1));
    ++starts[bands[row] + 1];
  }
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  Rows order(size);
  for (Row row = 0; row < size; ++row) order[starts[bands[row]]++] = row;

  std::vector<Rows> members(k);
  for (const Row row : order) members[state.nearest_slot()[row]].push_back(row);
  return members;
}

}  // namespace

SwapScreen::SwapScreen(const SwapState& state, const Context& context) : rounding_(1e-6 * state.cost()) {
  // Each cluster takes whole tiles, so where they are mostly padding an exact price is cheaper.
  if (state.problem().size() < kTileRows / 2 * std::ssize(state.medoids())) return;
  medoids_ = state.problem().distance().screen(state.medoids());
  if (!medoids_) return;
  context.checkpoint();
  const Dissimilarity& distance = state.problem().distance();
  grain_ = 4 * grain_for(distance.size(), distance);
  Rows packed;
  for (const Rows& members : rows_by_reach(state)) {
    const auto first = static_cast<Row>(packed.size());
    const Row tiles = (static_cast<Row>(members.size()) + kTileRows - 1) / kTileRows;
    const Group group{first / kTileRows, tiles};
    groups_.push_back(group);
    // The rows that pad the last tile have nothing to gain or lose.
    packed.insert(packed.end(), members.begin(), members.end());
    packed.resize(first + tiles * kTileRows);
    nearest_.resize(packed.size());
    second_.resize(packed.size());
    reach_.resize(group.first_tile + tiles);
    loss_from_.resize(reach_.size());

    double reach = distance.is_metric() ? 0 : kInfinity;
    double loss = 0;
    for (auto i = static_cast<Row>(members.size()) - 1; i >= 0; --i) {
      const double nearest = state.nearest()[members[i]];
      const double second = state.second()[members[i]];
      nearest_[first + i] = static_cast<float>(nearest);
      second_[first + i] = static_cast<float>(second);
      reach = nearest + second > reach ? nearest + second : reach;
      loss += second - nearest;
      if (i % kTileRows != 0) continue;
      reach_[group.first_tile + i / kTileRows] = static_cast<float>(reach * (1 + 1e-6));
      loss_from_[group.first_tile + i / kTileRows] = loss;
    }
  }
  rows_ = distance.screen(packed);
}

double SwapScreen::lower_bound(Row candidate) const {
  float to_medoids[kMostClusters];
  medoids_->fill(candidate, 0, std::span(to_medoids, groups_.size()));
  float block[kBlockRows];
  double gain = 0;
  double least_loss = kInfinity;
  for (std::size_t slot = 0; slot < groups_.size(); ++slot) {
    const Group group = groups_[slot];
    const float* reach = &reach_[group.first_tile];
    Row tiles = 0;
    while (tiles < group.tiles && reach[tiles] > to_medoids[slot]) ++tiles;
    Sums sums{.loss = tiles < group.tiles ? loss_from_[group.first_tile + tiles] : 0};
    const Row end = (group.first_tile + tiles) * kTileRows;
    for (Row first = group.first_tile * kTileRows; first < end; first += kBlockRows) {
      const Row count = std::min(kBlockRows, end - first);
      rows_->fill(candidate, first, std::span(block, count));
      add_terms(block, &nearest_[first], &second_[first], count, sums);
    }
    gain += sums.gain;
    least_loss = sums.loss < least_loss ? sums.loss : least_loss;
  }
  return gain * (1 + kSumRounding) + least_loss * (1 - kSumRounding) - rounding_;
}

std::vector<double> SwapScreen::lower_bounds(RowSpan candidates, const Context& context) const {
  std::vector<double> bounds(candidates.size(), -kInfinity);
  if (!rows_) return bounds;
  context.parallel_for(static_cast<Row>(candidates.size()), grain_, [&](Row begin, Row end) {
    for (Row i = begin; i < end; ++i) bounds[i] = lower_bound(candidates[i]);
  });
  return bounds;
}

}  // namespace medoidlab
