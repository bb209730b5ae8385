#include "data/scaling.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "data/sorting.hpp"

namespace medoidlab {
namespace {

/// Adds values from 0 to 1 in 80-bit fixed point, so the order of the rows cannot change the sum.
class OrderFreeSum {
 public:
  void add(double value) {
    const double shifted = value * kUnit;
    const auto whole = static_cast<std::int64_t>(shifted);
    high_ += whole;
    low_ += static_cast<std::int64_t>((shifted - static_cast<double>(whole)) * kUnit);
  }
  double value() const { return (static_cast<double>(high_) + static_cast<double>(low_) / kUnit) / kUnit; }

 private:
  static constexpr double kUnit = 0x1p40;
  std::int64_t high_ = 0;
  std::int64_t low_ = 0;
};

template <class Term>
double sum_of(std::span<const double> values, Term term) {
  OrderFreeSum sum;
  for (const double value : values) {
    if (!std::isnan(value)) sum.add(term(value));
  }
  return sum.value();
}

double mean_of(std::span<const double> values, const Extent& extent) {
  const double sum = sum_of(values, [&](double value) { return (value - extent.min) / extent.range(); });
  return extent.min + extent.range() * sum / extent.count;
}

double deviation_of(std::span<const double> values, const Extent& extent, double mean) {
  const double squares = sum_of(values, [&](double value) {
    const double offset = (value - mean) / extent.range();
    return offset * offset;
  });
  return extent.range() * std::sqrt(squares / (extent.count - 1));
}

std::vector<double> sorted_values(std::span<const double> values) { return gather(values, sorted_rows(values)); }

Scaling fit_ranks(std::span<const double> values, double factor) {
  const std::vector<double> sorted = sorted_values(values);
  Scaling scaling;
  for (std::size_t first = 0, end = 0; first < sorted.size(); first = end) {
    while (end < sorted.size() && sorted[end] == sorted[first]) ++end;
    scaling.knots.push_back(sorted[first]);
    scaling.knot_values.push_back(static_cast<double>(first + 1 + end) / 2);
  }
  const double lowest = scaling.knot_values.front();
  const double spread = scaling.knot_values.back() - lowest;
  for (double& rank : scaling.knot_values) rank = factor * (rank - lowest) / spread;
  return scaling;
}

}  // namespace

Extent extent_of(std::span<const double> values) {
  Extent extent;
  for (const double value : values) {
    if (value < extent.min) extent.min = value;
    if (value > extent.max) extent.max = value;
    extent.count += std::isnan(value) ? 0 : 1;
  }
  return extent;
}

double Scaling::operator()(double value) const {
  if (knots.empty() || std::isnan(value)) return (value - offset) / divisor;
  const auto above = std::ranges::upper_bound(knots, value) - knots.begin();
  if (above == 0) return knot_values.front();
  if (above == std::ssize(knots)) return knot_values.back();
  const double share = (value - knots[above - 1]) / (knots[above] - knots[above - 1]);
  return knot_values[above - 1] + share * (knot_values[above] - knot_values[above - 1]);
}

void Scaling::apply(std::span<double> values) const {
  for (double& value : values) value = (*this)(value);
}

double quantile(std::span<const double> sorted, double probability) {
  const double position = probability * static_cast<double>(sorted.size() - 1);
  const auto below = static_cast<std::size_t>(position);
  if (below + 1 >= sorted.size()) return sorted.back();
  return sorted[below] + (position - static_cast<double>(below)) * (sorted[below + 1] - sorted[below]);
}

Scaling fit_scaling(std::span<const double> values, Scale scale, double factor) {
  const Extent extent = extent_of(values);
  const auto linear = [&](double offset, double divisor) -> Scaling {
    const bool vanishes = std::abs(divisor) <= kTie * extent.range();
    return {.offset = offset, .divisor = vanishes ? extent.range() : divisor, .fell_back = vanishes};
  };
  switch (scale) {
    case Scale::none:
      return {};
    case Scale::z:
    case Scale::sd: {
      const double mean = mean_of(values, extent);
      return linear(scale == Scale::z ? mean : 0, deviation_of(values, extent, mean));
    }
    case Scale::range:
      return linear(0, extent.range());
    case Scale::max:
      return linear(0, extent.max);
    case Scale::mean:
      return linear(0, mean_of(values, extent));
    case Scale::minmax:
      return linear(extent.min, extent.range() / factor);
    case Scale::rank:
      return fit_ranks(values, factor);
    case Scale::robust: {
      const std::vector<double> sorted = sorted_values(values);
      return linear(quantile(sorted, 0.5), quantile(sorted, 0.75) - quantile(sorted, 0.25));
    }
  }
  return {};
}

}  // namespace medoidlab
