#include "projection/eigenpairs.hpp"

#include <Eigen/Eigenvalues>
#include <algorithm>
#include <cmath>
#include <numeric>

#include "run/random.hpp"

namespace medoidlab {
namespace {

using Vector = std::vector<double>;

/// Residuals and eigenvalues below this share of the greatest eigenvalue are rounding.
constexpr double kNegligible = 1e-11;

void add_multiple(Vector& sum, double factor, const Vector& term) {
  for (std::size_t i = 0; i < sum.size(); ++i) sum[i] += factor * term[i];
}

/// Takes out what lies along `basis`, scales the rest to unit length and returns the length that it had.
double orthonormalise(Vector& vector, const std::vector<Vector>& basis) {
  // The second pass removes what rounding left in the first.
  for (int pass = 0; pass < 2; ++pass) {
    for (const Vector& direction : basis) add_multiple(vector, -dot(vector, direction), direction);
  }
  const double length = std::sqrt(dot(vector, vector));
  if (length > 0) {
    for (double& value : vector) value /= length;
  }
  return length;
}

Eigenpair greatest_of_tridiagonal(const Vector& diagonal, const Vector& beside) {
  const auto size = static_cast<Eigen::Index>(diagonal.size());
  Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver;
  solver.computeFromTridiagonal(Eigen::VectorXd::Map(diagonal.data(), size),
                                Eigen::VectorXd::Map(beside.data(), size - 1));
  const double* last = &solver.eigenvectors().coeffRef(0, size - 1);
  return {solver.eigenvalues()[size - 1], Vector(last, last + size)};
}

/// The greatest pair at right angles to `known`, if there is one: a search for each pair also finds a repeated value.
Eigenpair next_eigenpair(int size, const Product& product, int most_steps, const Eigenpair* known) {
  std::vector<Vector> basis;
  if (known != nullptr) basis.push_back(known->vector);
  const auto skipped = static_cast<int>(basis.size());
  const int steps = std::min(most_steps, size - skipped);
  const double known_value = known != nullptr ? known->value : 0;

  Random random(skipped);
  Vector direction(size);
  for (double& value : direction) value = random.uniform() - 0.5;
  orthonormalise(direction, basis);

  Vector diagonal;
  Vector beside;
  Eigenpair small;
  for (int step = 1; step <= steps; ++step) {
    basis.push_back(direction);
    direction = product(direction);
    diagonal.push_back(dot(direction, basis.back()));
    beside.push_back(orthonormalise(direction, basis));
    small = greatest_of_tridiagonal(diagonal, beside);
    const double residual = std::abs(beside.back() * small.vector.back());
    if (residual <= kNegligible * std::max(known_value, std::abs(small.value))) break;
  }

  Eigenpair pair{0, Vector(size)};
  if (small.value <= kNegligible * known_value) return pair;
  pair.value = small.value;
  for (std::size_t i = 0; i < small.vector.size(); ++i) add_multiple(pair.vector, small.vector[i], basis[skipped + i]);
  return pair;
}

}  // namespace

double dot(std::span<const double> a, std::span<const double> b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

std::array<Eigenpair, 2> leading_eigenpairs(int size, const Product& product, int most_steps) {
  const Eigenpair first = next_eigenpair(size, product, most_steps, nullptr);
  return {first, first.value > 0 ? next_eigenpair(size, product, most_steps, &first) : first};
}

}  // namespace medoidlab
