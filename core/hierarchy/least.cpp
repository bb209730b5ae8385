#include "hierarchy/least.hpp"

#include <algorithm>

#include "distance/simd.hpp"

namespace medoidlab {

Row position_of_least(std::span<const double> values, std::span<const double> penalties, Row first) {
  constexpr Row kRun = 16;
  using namespace simd;
  const auto count = static_cast<Row>(values.size());
  double least = kInfinity;
  Row found = kNoRow;
  const auto look_closely = [&](Row begin, Row end) {
    for (Row i = begin; i < end; ++i) {
      if (values[i] + penalties[i] < least) {
        least = values[i] + penalties[i];
        found = i;
      }
    }
  };

  // Few runs hold a new least, so each is first tested as a whole.
  for (; first + kRun <= count; first += kRun) {
    const auto bar = splat(least);
    const auto below = [&](Row i) { return Lt(Add(load(&values[first + i]), load(&penalties[first + i])), bar); };
    auto any = below(0);
    for (Row i = 2; i < kRun; i += 2) any = Or(any, below(i));
    if (!AllFalse(Tag<double>(), any)) look_closely(first, first + kRun);
  }
  look_closely(first, count);
  return found;
}

}  // namespace medoidlab
