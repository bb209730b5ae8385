#pragma once

#include <span>
#include <vector>

#include "means/points.hpp"

namespace medoidlab {

struct Nearest {
  int centre;
  /// Among the rough points, every other centre is sure to be this much farther away.
  float margin;
};

/// Finds nearest centres in floats, and exactly wherever floats cannot tell. The earlier centre wins a tie.
class NearestCentres {
 public:
  /// The points and the centres must outlive it.
  NearestCentres(const Points& points, std::span<const double> centres);

  /// `rows` are in rising order.
  void find(RowSpan rows, std::span<Nearest> found) const;

 private:
  void find_in_tile(const float* tile, RowSpan rows, Nearest* found) const;
  int find_exactly(Row row) const;

  const Points& points_;
  std::span<const double> centres_;
  std::vector<float> rough_;
  int k_;
};

}  // namespace medoidlab
