#pragma once

#include <functional>
#include <span>
#include <vector>

#include "projection/affinities.hpp"

namespace medoidlab {

/// Shown the points, and how far the descent has come from 0 to 1.
using PointsWatcher = std::function<void(std::span<const Point> points, double fraction)>;

/// Moves the points down the gradient of t-SNE's cost for a fixed number of steps.
std::vector<Point> descend(const Affinities& affinities, std::vector<Point> points, const PointsWatcher& watch,
                           const Context& context);

}  // namespace medoidlab
