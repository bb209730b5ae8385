#pragma once

#include <array>
#include <functional>
#include <span>
#include <vector>

namespace medoidlab {

struct Eigenpair {
  double value = 0;
  std::vector<double> vector = {};
};

/// Multiplies a vector by a symmetric matrix, which need never be formed.
using Product = std::function<std::vector<double>(std::span<const double>)>;

inline constexpr int kMostLanczosSteps = 100;

double dot(std::span<const double> a, std::span<const double> b);

/// The two greatest eigenvalues with their unit vectors, by Lanczos's method in at most `most_steps` products each.
/// A pair whose value is not clearly positive is all zeros.
std::array<Eigenpair, 2> leading_eigenpairs(int size, const Product& product, int most_steps = kMostLanczosSteps);

}  // namespace medoidlab
