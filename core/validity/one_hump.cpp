#include "validity/one_hump.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "data/scaling.hpp"

namespace medoidlab {
namespace {

/// Neighbouring spacings that share their mean.
struct Pool {
  double width;
  int count;

  double spacing() const { return width / count; }
  double misfit() const { return count * std::log(spacing()); }
};

/// Pools adjacent violators so that the spacings never grow, which is Grenander's estimate of a rising density.
struct Narrowing {
  explicit Narrowing(auto spacings) {
    for (const double spacing : spacings) {
      Pool pool{spacing, 1};
      for (; !pools.empty() && pools.back().spacing() <= pool.spacing(); pools.pop_back()) {
        pool = {pool.width + pools.back().width, pool.count + pools.back().count};
      }
      misfits.push_back(misfits[misfits.size() - pool.count] + pool.misfit());
      pools.push_back(pool);
    }
  }

  std::vector<Pool> pools;
  /// Minus the log-likelihood of the fit to the first i spacings.
  std::vector<double> misfits = {0};
};

/// The least difference between two values, or 1 if they are all equal.
double grid_step(std::span<const double> sorted) {
  double step = kInfinity;
  for (std::size_t i = 1; i < sorted.size(); ++i) {
    if (sorted[i] > sorted[i - 1]) step = std::min(step, sorted[i] - sorted[i - 1]);
  }
  return step == kInfinity ? 1 : step;
}

/// The distances from each value to the next, once equal values are spread evenly over their step of the grid.
std::vector<double> spacings_of(std::span<const double> sorted, double step) {
  std::vector<double> spacings;
  double last_share = 0;
  for (auto run = sorted.begin(); run != sorted.end();) {
    const auto end = std::upper_bound(run, sorted.end(), *run);
    const double share = step / static_cast<double>(end - run);
    if (run != sorted.begin()) spacings.push_back(*run - run[-1] - step + (last_share + share) / 2);
    spacings.insert(spacings.end(), end - run - 1, share);
    last_share = share;
    run = end;
  }
  return spacings;
}

}  // namespace

OneHump::OneHump(std::span<const double> sorted)
    : low_(sorted.front()), high_(sorted.back()), step_(grid_step(sorted)) {
  const std::vector<double> spacings = spacings_of(sorted, step_);
  const std::span all(spacings);

  const Narrowing from_below(all);
  const Narrowing from_above(all | std::views::reverse);
  const auto misfit = [&](Row peak) { return from_below.misfits[peak] + from_above.misfits[all.size() - peak]; };
  const Row peak = std::ranges::min(std::views::iota(0, static_cast<Row>(all.size()) + 1), {}, misfit);

  std::vector<Pool> pools = Narrowing(all.first(peak)).pools;
  const Narrowing falling(all.subspan(peak) | std::views::reverse);
  pools.insert(pools.end(), falling.pools.rbegin(), falling.pools.rend());

  const auto lowest_count = static_cast<double>(std::ranges::count(sorted, sorted.front()));
  quantiles_ = {(step_ / lowest_count - step_) / 2};
  for (const Pool& pool : pools) {
    for (int i = 0; i < pool.count; ++i) quantiles_.push_back(quantiles_.back() + pool.spacing());
  }
}

std::vector<double> OneHump::draw(Random& random) const {
  std::vector<double> values(quantiles_.size());
  for (double& value : values) {
    value = std::clamp(low_ + std::round(quantile(quantiles_, random.uniform()) / step_) * step_, low_, high_);
  }
  std::ranges::sort(values);
  return values;
}

}  // namespace medoidlab
