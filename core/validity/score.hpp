#pragma once

#include <string>
#include <utility>

#include "run/row.hpp"

namespace medoidlab {

/// A number, or NaN and the reason why there is none.
struct Score {
  double value = kMissing;
  std::string reason = {};

  static Score undefined(std::string reason) { return {kMissing, std::move(reason)}; }
};

}  // namespace medoidlab
