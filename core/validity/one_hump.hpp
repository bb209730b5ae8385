#pragma once

#include <span>
#include <vector>

namespace medoidlab {

/// As many values, rising, over the same range and as alike as can be, but with one hump: gaps between groups are
/// filled in, while skew, long tails and a coarse grid such as whole numbers are kept. `sorted` must be rising.
std::vector<double> with_one_hump(std::span<const double> sorted);

}  // namespace medoidlab
