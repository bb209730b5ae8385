#pragma once

#include <span>
#include <vector>

#include "projection/nearest.hpp"
#include "projection/point.hpp"

namespace medoidlab {

/// How likely a row is to pick each of its neighbours, under a Gaussian as wide as gives this perplexity.
std::vector<double> neighbour_probabilities(const Neighbours& neighbours, double perplexity);

/// t-SNE's joint probabilities, which are symmetric and sum to 1.
class Affinities {
 public:
  Affinities(const std::vector<Neighbours>& neighbours, double perplexity, const Context& context);

  /// The sum over the row's neighbours of p (row − neighbour) / (1 + d²).
  Point attraction(Row row, std::span<const Point> points) const;

 private:
  /// Where each row's links start. They are padded to whole vectors with links of no weight.
  std::vector<int> starts_;
  Rows others_;
  std::vector<float> weights_;
};

}  // namespace medoidlab
