#pragma once

#include <algorithm>

namespace medoidlab {

enum class Linkage { single, complete, average, mcquitty, centroid, ward, ward_d };

/// These work on squared distances and report the roots.
constexpr bool squares_distances(Linkage linkage) { return linkage == Linkage::centroid || linkage == Linkage::ward; }

/// Two clusters that are being joined.
struct Joining {
  double size_a;
  double size_b;
  double between;
};

/// The Lance-Williams update: calls `use` with the rule that gives the joined cluster's distance to another cluster,
/// from that one's distances to the two parts and its size. Each rule is its own type, so that loops vectorise.
template <class Use>
void with_update_rule(Linkage linkage, const Joining& joining, const Use& use) {
  const double size_a = joining.size_a;
  const double size_b = joining.size_b;
  const double between = joining.between;
  const double both = size_a + size_b;
  switch (linkage) {
    case Linkage::single:
      return use([](double a, double b, double /*size*/) { return std::min(a, b); });
    case Linkage::complete:
      return use([](double a, double b, double /*size*/) { return std::max(a, b); });
    case Linkage::average:
      return use([=](double a, double b, double /*size*/) { return (size_a * a + size_b * b) / both; });
    case Linkage::mcquitty:
      return use([](double a, double b, double /*size*/) { return (a + b) / 2; });
    case Linkage::centroid:
      return use([=, shift = size_a * size_b * between / both](double a, double b, double /*size*/) {
        return (size_a * a + size_b * b - shift) / both;
      });
    case Linkage::ward:
    case Linkage::ward_d:
      return use([=](double a, double b, double size) {
        return ((size_a + size) * a + (size_b + size) * b - size * between) / (both + size);
      });
  }
}

}  // namespace medoidlab
