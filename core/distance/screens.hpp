#pragma once

#include <memory>

#include "distance/dissimilarity.hpp"
#include "distance/layout.hpp"

namespace medoidlab {

/// A table in a narrower number type, of which vectors hold more, with a known bound on the error.
class ScreenSource {
 public:
  virtual ~ScreenSource() = default;
  virtual std::unique_ptr<Screen> pack(RowSpan rows) const = 0;
};

/// The kernel in floats. Null for Canberra, which has no bound near zero, and for values that floats cannot hold.
std::unique_ptr<ScreenSource> float_screens(const ScaledTable& table, const Layout& layout);

/// Euclidean distances from dot products of 16-bit integers. Null unless the table is complete and all numbers.
std::unique_ptr<ScreenSource> integer_screens(const ScaledTable& table, const Layout& layout);

/// Screens and the sums taken over them stay accurate for spreads of values between these.
inline constexpr double kLeastScreenedSpread = 1e-10;
inline constexpr double kMostScreenedSpread = 1e12;

}  // namespace medoidlab
