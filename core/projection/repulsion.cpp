#include "projection/repulsion.hpp"

#include <algorithm>
#include <memory>

namespace medoidlab {
namespace {

constexpr int kLeafPoints = 24;
constexpr int kLeavesPerPiece = 16;
/// Below this depth a node is halved by count, which bounds the recursion however the points crowd.
constexpr int kDeepestSplitByPlace = 48;

}  // namespace

/// Weighted points, with room for every point of the tree and for padding to whole vectors.
struct RepulsionTree::Sources {
  std::unique_ptr<float[]> x;
  std::unique_ptr<float[]> y;
  std::unique_ptr<float[]> mass;
  int count = 0;

  explicit Sources(std::size_t room) : x(new float[room]), y(new float[room]), mass(new float[room]) {}

  void add(Point point, int points) {
    x[count] = point.x;
    y[count] = point.y;
    mass[count++] = static_cast<float>(points);
  }

  /// Sets the push on `target`, and returns its sum of kernels, in which it counts itself as 1.
  float push(Point target, Point& force) const {
    const Floats one = simd::splat(1.0F);
    Floats kernels = simd::splat(0.0F);
    Floats push_x = kernels;
    Floats push_y = kernels;
    for (int i = 0; i < count; i += kFloatLanes) {
      const Floats across = simd::splat(target.x) - simd::load(&x[i]);
      const Floats up = simd::splat(target.y) - simd::load(&y[i]);
      const Floats kernel = weighted_kernel(one, across, up);
      const Floats weighted = kernel * simd::load(&mass[i]);
      kernels += weighted;
      push_x += weighted * kernel * across;
      push_y += weighted * kernel * up;
    }
    force = {sum_of_lanes(push_x), sum_of_lanes(push_y)};
    return sum_of_lanes(kernels);
  }
};

void RepulsionTree::Box::include(const Box& other) {
  low = {std::min(low.x, other.low.x), std::min(low.y, other.low.y)};
  high = {std::max(high.x, other.high.x), std::max(high.y, other.high.y)};
}

float RepulsionTree::Box::longer_side() const { return std::max(high.x - low.x, high.y - low.y); }

RepulsionTree::RepulsionTree(std::span<const Point> points, float opening)
    : opening_(opening), order_(all_rows(static_cast<Row>(points.size()))), points_(points.size()) {
  split(points, 0, static_cast<int>(points.size()), 0);
  refit(points);
}

void RepulsionTree::split(std::span<const Point> points, int begin, int end, int depth) {
  const auto node = static_cast<int>(nodes_.size());
  nodes_.push_back({begin, end});
  if (end - begin <= kLeafPoints) {
    leaves_.push_back(node);
  } else {
    Box box{points[order_[begin]], points[order_[begin]]};
    for (int i = begin; i < end; ++i) box.include({points[order_[i]], points[order_[i]]});
    const auto side = box.high.x - box.low.x == box.longer_side() ? &Point::x : &Point::y;
    const float cut = (box.low.*side + box.high.*side) / 2;
    const auto is_low = [&](Row row) { return points[row].*side < cut; };
    auto middle = std::stable_partition(order_.begin() + begin, order_.begin() + end, is_low) - order_.begin();
    if (middle == begin || middle == end || depth > kDeepestSplitByPlace) middle = (begin + end) / 2;
    split(points, begin, static_cast<int>(middle), depth + 1);
    split(points, static_cast<int>(middle), end, depth + 1);
  }
  nodes_[node].after = static_cast<int>(nodes_.size());
}

void RepulsionTree::refit(std::span<const Point> points) {
  for (std::size_t i = 0; i < order_.size(); ++i) points_[i] = points[order_[i]];
  for (int index = static_cast<int>(nodes_.size()) - 1; index >= 0; --index) {
    Node& node = nodes_[index];
    Point sum;
    node.box = {points_[node.begin], points_[node.begin]};
    const auto take = [&](const Box& box, Point centre, int count) {
      node.box.include(box);
      sum = {sum.x + centre.x * static_cast<float>(count), sum.y + centre.y * static_cast<float>(count)};
    };
    if (is_leaf(index)) {
      for (int i = node.begin; i < node.end; ++i) take({points_[i], points_[i]}, points_[i], 1);
    } else {
      for (const Node* child : {&nodes_[index + 1], &nodes_[nodes_[index + 1].after]}) {
        take(child->box, child->centre, child->end - child->begin);
      }
    }
    const auto count = static_cast<float>(node.end - node.begin);
    node.centre = {sum.x / count, sum.y / count};
    // The kernel is flat within a unit of its centre, so a box much smaller than that is whole from anywhere.
    const float reach = node.box.longer_side() / opening_;
    node.far_enough = reach * reach - 0.1F;
  }
}

void RepulsionTree::gather_sources(const Box& target, Sources& sources) const {
  sources.count = 0;
  for (int index = 0; index < std::ssize(nodes_);) {
    const Node& node = nodes_[index];
    const float across = node.centre.x - std::clamp(node.centre.x, target.low.x, target.high.x);
    const float up = node.centre.y - std::clamp(node.centre.y, target.low.y, target.high.y);
    if (across * across + up * up > node.far_enough) {
      sources.add(node.centre, node.end - node.begin);
      index = node.after;
      continue;
    }
    if (is_leaf(index)) {
      for (int i = node.begin; i < node.end; ++i) sources.add(points_[i], 1);
    }
    ++index;
  }
  while (sources.count % kFloatLanes != 0) sources.add({}, 0);
}

double RepulsionTree::repel(std::span<Point> forces, const Context& context) const {
  return context.parallel_sum(static_cast<Row>(leaves_.size()), kLeavesPerPiece, [&](Row begin, Row end) {
    Sources sources(points_.size() + kFloatLanes);
    double kernels = 0;
    for (const int index : std::span(leaves_).subspan(begin, end - begin)) {
      const Node& leaf = nodes_[index];
      gather_sources(leaf.box, sources);
      for (int i = leaf.begin; i < leaf.end; ++i) kernels += sources.push(points_[i], forces[order_[i]]) - 1;
    }
    return kernels;
  });
}

}  // namespace medoidlab
