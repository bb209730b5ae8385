#include "hierarchy/least.hpp"

#include <algorithm>

#include "distance/simd.hpp"

namespace medoidlab {

Row position_of_least(std::span<const double> values, std::span<const double> penalties, Row first) {
  constexpr Row kRun = 16;
  using namespace simd;
  const auto count = static_cast<Row>(values.size());
  const double* const value = values.data();
  const double* const penalty = penalties.data();
  double least = kInfinity;
  Row found = kNoRow;
  const auto look_closely = [&](Row begin, Row end) {
    for (Row i = begin; i < end; ++i) {
      if (value[i] + penalty[i] < least) {
        least = value[i] + penalty[i];
        found = i;
      }
    }
  };

  // Few runs hold a new least, so each is first tested as a whole.
  for (; first + kRun <= count; first += kRun) {
    const auto sums = [&](Row i) { return Add(load(value + first + i), load(penalty + first + i)); };
    const auto least_of_eight = [&](Row i) { return Min(Min(sums(i), sums(i + 2)), Min(sums(i + 4), sums(i + 6))); };
    if (!AllFalse(Tag<double>(), Lt(Min(least_of_eight(0), least_of_eight(8)), splat(least))))
      look_closely(first, first + kRun);
  }
  look_closely(first, count);
  return found;
}

}  // namespace medoidlab
