#include "projection/mds.hpp"

#include <cmath>

#include "projection/distance_rows.hpp"
#include "projection/eigenpairs.hpp"

namespace medoidlab {
namespace {

constexpr Row kMostRowsScaledExactly = 1000;
constexpr Row kFewestLandmarks = 32;
constexpr Row kMostLandmarks = 300;
/// In columns' worth of arithmetic: about half a second.
constexpr double kMostWork = 1e9;
constexpr int kWorkOfPlacing = 4;
constexpr int kRemoteLandmarks = 3;

/// On each axis a row lies at `offset` plus the weighted sum of its squared distances to the landmarks, all in `unit`s.
struct Triangulation {
  double unit = 1;
  std::array<double, 2> offset = {};
  std::array<std::vector<double>, 2> weights = {};
  bool is_flat = false;
};

void centre(std::vector<double>& values) {
  const double mean = std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
  for (double& value : values) value -= mean;
}

Triangulation scale_landmarks(const Dissimilarity& distance, RowSpan landmarks, const Context& context) {
  DistanceSquare squared(distance, landmarks, context);
  for (double& value : squared.values) value *= value;
  const auto times_squared = [&](std::span<const double> vector) {
    std::vector<double> product(squared.size);
    context.parallel_for(squared.size, 128, [&](Row begin, Row end) {
      for (Row row = begin; row < end; ++row) product[row] = dot(squared[row], vector);
    });
    return product;
  };
  // Centring on both sides turns squared distances into inner products.
  const auto pairs = leading_eigenpairs(squared.size, [&](std::span<const double> vector) {
    std::vector<double> product(vector.begin(), vector.end());
    centre(product);
    product = times_squared(product);
    centre(product);
    for (double& value : product) value /= -2;
    return product;
  });

  const std::vector<double> means = times_squared(std::vector<double>(squared.size, 1.0 / squared.size));
  Triangulation result{.unit = squared.unit, .is_flat = pairs[1].value == 0};
  for (int axis = 0; axis < 2; ++axis) {
    const double factor = pairs[axis].value > 0 ? -0.5 / std::sqrt(pairs[axis].value) : 0;
    for (const double value : pairs[axis].vector) result.weights[axis].push_back(factor * value);
    centre(result.weights[axis]);
    result.offset[axis] = -dot(result.weights[axis], means);
  }
  return result;
}

/// Adds rows that are each the farthest from the first landmark and from those added before.
void add_remote_rows(const Dissimilarity& distance, Rows& landmarks, const Context& context) {
  std::vector<double> nearest(distance.size(), kInfinity);
  std::vector<double> latest(distance.size());
  Row from = landmarks.front();
  for (int added = 0; added < kRemoteLandmarks; ++added) {
    context.parallel_for(distance.size(), kBlockRows, [&](Row begin, Row end) {
      distance.fill(from, begin, std::span(latest).subspan(begin, end - begin));
      for (Row row = begin; row < end; ++row) nearest[row] = std::min(nearest[row], latest[row]);
    });
    from = static_cast<Row>(std::ranges::max_element(nearest) - nearest.begin());
    landmarks.push_back(from);
  }
}

Positions place(const Dissimilarity& distance, RowSpan landmarks, const Triangulation& rule, const Context& context) {
  Positions positions{std::vector(distance.size(), rule.offset[0] * rule.unit),
                      std::vector(distance.size(), rule.offset[1] * rule.unit)};
  const auto place_block = [&](Row begin, Row end) {
    std::array<double, kBlockRows> block;
    const double per_unit = 1 / rule.unit;
    double* x = &positions[0][begin];
    double* y = &positions[1][begin];
    for (std::size_t landmark = 0; landmark < landmarks.size(); ++landmark) {
      distance.fill(landmarks[landmark], begin, std::span(block).first(end - begin));
      const double across = rule.weights[0][landmark];
      const double up = rule.weights[1][landmark];
      for (Row i = 0; i < end - begin; ++i) {
        const double squared = block[i] * per_unit * block[i];
        x[i] += across * squared;
        y[i] += up * squared;
      }
    }
  };
  context.parallel_for(distance.size(), cached_rows(distance), place_block, "Placing rows on the map");
  return positions;
}

}  // namespace

Row affordable_landmarks(const Dissimilarity& distance) {
  const Row rows = distance.size();
  const double affordable = kMostWork / rows / (distance.effort() + kWorkOfPlacing);
  if (rows <= kMostRowsScaledExactly && rows <= affordable) return rows;
  return std::min(rows, static_cast<Row>(std::clamp<double>(affordable, kFewestLandmarks, kMostLandmarks)));
}

Map mds(const Dissimilarity& distance, Row landmark_count, const Context& context) {
  Rows landmarks = context.random().sample(distance.size(), landmark_count);
  const bool sampled = landmark_count < distance.size();
  Triangulation rule = scale_landmarks(distance, landmarks, context);
  if (sampled && rule.is_flat) {
    // Where nearly all rows are alike, a sample can miss the few that differ.
    add_remote_rows(distance, landmarks, context);
    rule = scale_landmarks(distance, landmarks, context);
  }

  Map map{.positions = place(distance, landmarks, rule, context)};
  if (sampled) {
    map.notes.push_back({"sampled", "The axes come from a sample of " + counted(std::ssize(landmarks), "row") +
                                        ". Every row is placed by its distances to those."});
  }
  return map;
}

}  // namespace medoidlab
