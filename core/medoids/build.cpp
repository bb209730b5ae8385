#include "medoids/build.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <vector>

#include "distance/simd.hpp"
#include "medoids/promising.hpp"

namespace medoidlab {
namespace {

/// More than the relative error of adding up a block in single precision.
constexpr double kScreenRounding = 1e-5;

/// The cost if `candidate` became a medoid too. `nearest` is padded with zeros to whole blocks.
template <class Value>
double cost_with(Row candidate, const RowPack<Value>& pack, Row rows, const std::vector<Value>& nearest) {
  using namespace simd;
  std::array<Value, kBlockRows> block{};
  double cost = 0;
  for (Row first = 0; first < rows; first += kBlockRows) {
    const Row count = std::min(kBlockRows, rows - first);
    pack.fill(candidate, first, std::span(block).first(count));
    const auto kept = [&](Row i) { return Min(load(&block[i]), load(&nearest[first + i])); };
    auto even = splat<Value>(0);
    auto odd = splat<Value>(0);
    for (Row i = 0; i < count; i += 2 * kLanes<Value>) {
      even = Add(even, kept(i));
      odd = Add(odd, kept(i + kLanes<Value>));
    }
    std::array<Value, kLanes<Value>> lanes{};
    simd::store(Add(even, odd), lanes.data());
    for (const Value lane : lanes) cost += lane;
  }
  return cost;
}

/// A row's gain can only shrink as medoids are added, so most rows need not be priced again.
class Builder {
 public:
  Builder(const Problem& problem, const Context& context)
      : problem_(problem),
        context_(context),
        candidates_(problem.candidates()),
        floors_(candidates_.size()),
        shows_every_row_(context.tracing() && std::ssize(candidates_) <= Trace::kMostRowsPerStep),
        screen_(shows_every_row_ ? nullptr : problem.distance().screen(all_rows(problem.size()))),
        nearest_(problem.size(), kInfinity) {
    nearest_.resize(problem.size() + kBlockRows);
  }

  const Rows& medoids() const { return medoids_; }

  /// False if every candidate lies at distance 0 from a medoid.
  bool add_best() {
    const std::vector<double> costs = price();
    const Rows tied = cheapest(costs);
    if (tied.empty()) return false;
    const Row chosen = tied.back();  // R's pam takes the last.
    medoids_.push_back(candidates_[chosen]);
    if (context_.tracing()) report(costs, chosen);

    std::vector<double> distances(problem_.size());
    problem_.distance().fill(medoids_.back(), 0, distances);
    for (Row row = 0; row < problem_.size(); ++row) nearest_[row] = std::min(nearest_[row], distances[row]);
    const double fall = cost_ * (1 + kTie) - costs[chosen];
    for (double& floor : floors_) floor = shows_every_row_ ? 0 : std::max(0.0, floor - fall);
    cost_ = costs[chosen];
    return true;
  }

 private:
  std::vector<double> price() {
    const std::vector<float> rough_nearest(nearest_.begin(), nearest_.end());
    const auto price_one = [&](Row position, double best) {
      const Row row = candidates_[position];
      if (nearest_[row] == 0) return kInfinity;
      if (screen_) {
        floors_[position] = cost_with(row, *screen_, problem_.size(), rough_nearest) * (1 - kScreenRounding);
        if (clearly_less(best, floors_[position])) return kInfinity;
      }
      return floors_[position] = cost_with<double>(row, problem_.distance(), problem_.size(), nearest_);
    };
    return price_promising(floors_, price_one, "Choosing the first medoids", context_);
  }

  void report(const std::vector<double>& costs, Row chosen) const {
    Rows priced = all_rows(static_cast<Row>(costs.size()));
    std::erase_if(priced, [&](Row position) { return costs[position] == kInfinity; });
    if (!shows_every_row_) std::ranges::stable_sort(priced, {}, [&](Row position) { return costs[position]; });
    context_.emit({.kind = StepKind::build,
                   .medoids = medoids_,
                   .cost = costs[chosen],
                   .entering = candidates_[chosen],
                   .rows = gather(candidates_, priced),
                   .values = gather(costs, priced)});
  }

  const Problem& problem_;
  const Context& context_;
  Rows candidates_;
  /// For each candidate, a value that the cost with it is sure not to be below.
  std::vector<double> floors_;
  bool shows_every_row_;
  std::unique_ptr<Screen> screen_;
  std::vector<double> nearest_;
  Rows medoids_;
  double cost_ = kInfinity;
};

}  // namespace

Rows build_start(const Problem& problem, const Context& context) {
  Builder builder(problem, context);
  while (std::ssize(builder.medoids()) < problem.k && builder.add_best()) context.checkpoint();
  Rows start =
      std::ssize(builder.medoids()) == problem.k ? builder.medoids() : problem.take_distinct(builder.medoids());
  context.emit({.kind = StepKind::start, .text = "picked one by one by BUILD", .medoids = start});
  return start;
}

}  // namespace medoidlab
