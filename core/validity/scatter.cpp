#include "validity/scatter.hpp"

#include <algorithm>
#include <cmath>

namespace medoidlab {
namespace {

double squared(double x) { return x * x; }

}  // namespace

Scatter scatter_about_means(const ScaledTable& table, LabelSpan labels, int k, const Context& context) {
  std::vector<double> sizes(k);
  for (const int label : labels) ++sizes[label];

  Scatter scatter{.rows = table.rows, .radii = std::vector<double>(k), .gaps = std::vector<double>(k * k)};
  std::vector<double> squares(table.rows);
  for (int column = 0; column < table.width(); ++column) {
    context.checkpoint();
    const std::vector<double>& values = table.values[column];
    const double weight = table.columns[column].weight;
    // Taken from the first value, so that a large offset costs no digits.
    std::vector<double> centres(k);
    for (Row row = 0; row < table.rows; ++row) centres[labels[row]] += values[row] - values[0];
    const double middle = std::accumulate(centres.begin(), centres.end(), 0.0) / table.rows;
    for (int a = 0; a < k; ++a) {
      centres[a] /= sizes[a];
      scatter.total += weight * sizes[a] * squared(centres[a] - middle);
    }
    for (int a = 0; a < k; ++a) {
      for (int b = 0; b < k; ++b) scatter.gaps[a * k + b] += weight * squared(centres[a] - centres[b]);
    }
    for (Row row = 0; row < table.rows; ++row) {
      squares[row] += weight * squared(values[row] - values[0] - centres[labels[row]]);
    }
  }

  for (double& gap : scatter.gaps) gap = std::sqrt(gap);
  for (Row row = 0; row < table.rows; ++row) {
    scatter.within += squares[row];
    scatter.radii[labels[row]] += std::sqrt(squares[row]) / sizes[labels[row]];
  }
  scatter.total += scatter.within;
  return scatter;
}

Scatter scatter_about_medoids(const Dissimilarity& distance, const MeanDistances& means, RowSpan medoids,
                              const Context& context) {
  const int k = means.k();
  Scatter scatter{.rows = means.rows(), .radii = std::vector<double>(k), .gaps = std::vector<double>(k * k)};
  const std::vector<Rows> members = members_of(means.labels, k);
  const auto centres = distance.pack(medoids);
  context.parallel_for(k, 1, [&](Row cluster, Row) {
    centres->fill(medoids[cluster], 0, std::span(scatter.gaps).subspan(cluster * k, k));
    std::vector<double> distances(members[cluster].size());
    distance.pack(members[cluster])->fill(medoids[cluster], 0, distances);
    scatter.radii[cluster] = std::accumulate(distances.begin(), distances.end(), 0.0) / means.sizes[cluster];
  });
  for (Row row = 0; row < means.rows(); ++row) {
    const double size = means.sizes[means.labels[row]];
    scatter.within += means.own[row] * (size - 1) / (2 * size);
    scatter.total += means.to_all[row] / (2.0 * means.rows());
  }
  return scatter;
}

Score davies_bouldin(const Scatter& scatter) {
  const auto k = static_cast<int>(scatter.radii.size());
  double sum = 0;
  for (int a = 0; a < k; ++a) {
    double worst = 0;
    for (int b = 0; b < k; ++b) {
      if (b == a) continue;
      const double gap = scatter.gaps[a * k + b];
      if (gap == 0) return Score::undefined("Two clusters have the same centre.");
      worst = std::max(worst, (scatter.radii[a] + scatter.radii[b]) / gap);
    }
    sum += worst;
  }
  return {sum / k};
}

Score calinski_harabasz(const Scatter& scatter) {
  if (scatter.within <= kTie * scatter.total) {
    return Score::undefined("The rows of each cluster are all alike, so there is no spread to compare with.");
  }
  const auto k = static_cast<double>(scatter.radii.size());
  return {(scatter.total - scatter.within) / (k - 1) / (scatter.within / (scatter.rows - k))};
}

}  // namespace medoidlab
