#pragma once

#include <span>
#include <vector>

#include "projection/point.hpp"
#include "run/context.hpp"

namespace medoidlab {

/// Barnes and Hut's approximation: a box of points that is far away pushes as one point at its centre. The points of
/// a leaf share one walk of the tree, and the list of sources that it gives is summed in vectors.
class RepulsionTree {
 public:
  /// A box is taken whole when its longer side is less than `opening` times its distance. At 0 sums are exact.
  RepulsionTree(std::span<const Point> points, float opening);

  /// Follows points that have moved. Sums stay as accurate, but grow slower as the boxes come to overlap.
  void refit(std::span<const Point> points);

  /// Gives each point its sum of (point − other) / (1 + d²)², and returns the sum of 1 / (1 + d²) over ordered pairs.
  double repel(std::span<Point> forces, const Context& context) const;

 private:
  struct Box {
    Point low;
    Point high;

    void include(const Box& other);
    float longer_side() const;
  };
  /// Nodes are in depth-first order: the first child follows its parent, and `after` is past all descendants.
  struct Node {
    int begin;
    int end;
    int after = 0;
    Box box = {};
    Point centre = {};
    /// The squared distance from which the node may be taken whole.
    float far_enough = 0;
  };
  struct Sources;

  void split(std::span<const Point> points, int begin, int end, int depth);
  bool is_leaf(int node) const { return nodes_[node].after == node + 1; }
  void gather_sources(const Box& target, Sources& sources) const;

  float opening_;
  Rows order_;
  /// These follow `order_`.
  std::vector<Point> points_;
  std::vector<Node> nodes_;
  std::vector<int> leaves_;
};

}  // namespace medoidlab
