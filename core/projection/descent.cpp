#include "projection/descent.hpp"

#include <algorithm>
#include <cmath>

#include "projection/repulsion.hpp"

namespace medoidlab {
namespace {

/// Attraction is exaggerated at first, which lets groups gather before they spread out.
constexpr int kEarlySteps = 250;
constexpr int kSteps = 750;
constexpr float kExaggeration = 12;
constexpr float kMomentum = 0.8F;
constexpr float kLongestMove = 5;
constexpr float kOpening = 0.5F;
constexpr int kStepsPerTree = 10;
constexpr int kStepsPerFrame = 10;

/// One coordinate's momentum, and a gain that grows while it keeps moving downhill.
struct Motion {
  float velocity = 0;
  float gain = 1;

  float advance(float gradient, float rate) {
    gain = gradient * velocity < 0 ? gain + 0.2F : std::max(gain * 0.8F, 0.01F);
    velocity = std::clamp(kMomentum * velocity - rate * gain * gradient, -kLongestMove, kLongestMove);
    return velocity;
  }
};

}  // namespace

std::vector<Point> descend(const Affinities& affinities, std::vector<Point> points, const PointsWatcher& watch,
                           const Context& context) {
  const auto rows = static_cast<Row>(points.size());
  std::vector<std::array<Motion, 2>> motions(rows);
  std::vector<Point> pushes(rows);
  std::vector<Point> moved(rows);
  RepulsionTree tree(points, kOpening);

  for (int step = 1; step <= kSteps; ++step) {
    const float exaggeration = step <= kEarlySteps ? kExaggeration : 1;
    // Each row's affinities sum to about 1 / rows, so this is the longest step that does not overshoot.
    const float rate = static_cast<float>(rows) / exaggeration;
    const auto share = static_cast<float>(1 / std::max(tree.repel(pushes, context), 1e-6));
    context.parallel_for(rows, 256, [&](Row begin, Row end) {
      for (Row row = begin; row < end; ++row) {
        const Point pull = affinities.attraction(row, points);
        moved[row] = {points[row].x + motions[row][0].advance(exaggeration * pull.x - share * pushes[row].x, rate),
                      points[row].y + motions[row][1].advance(exaggeration * pull.y - share * pushes[row].y, rate)};
      }
    });
    points.swap(moved);

    if (step % kStepsPerTree == 0) {
      tree = RepulsionTree(points, kOpening);
    } else {
      tree.refit(points);
    }
    const double fraction = static_cast<double>(step) / kSteps;
    if (step % kStepsPerFrame == 0) watch(points, fraction);
    context.progress("Settling the map", fraction);
  }
  return points;
}

}  // namespace medoidlab
