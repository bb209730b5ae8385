#include "hierarchy/cut.hpp"

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

#include "medoids/update.hpp"

namespace medoidlab {
namespace {

/// Clusters are numbered in the order of their first rows.
Labels labels_at(std::span<const Merge> merges, Row rows, int k) {
  std::vector<int> tops = all_rows(2 * rows - k);
  for (int i = rows - k - 1; i >= 0; --i) tops[merges[i].left] = tops[merges[i].right] = tops[rows + i];
  std::vector<int> numbers(tops.size(), -1);
  Labels labels(rows);
  int clusters = 0;
  for (Row row = 0; row < rows; ++row) {
    if (numbers[tops[row]] < 0) numbers[tops[row]] = clusters++;
    labels[row] = numbers[tops[row]];
  }
  return labels;
}

/// Gaps can put rows of two clusters at distance 0. Then the larger cluster, or else the other, takes its next best.
Rows distinct_medoids(Problem problem, LabelSpan labels, const std::vector<Rows>& clusters, const Context& context) {
  const auto withdraw = [&](int cluster, Row medoid) {
    const auto is_rival = [&](Row row) { return row != medoid && problem.allowed[row] != 0; };
    return std::ranges::any_of(clusters[cluster], is_rival) && std::exchange(problem.allowed[medoid], 0) != 0;
  };
  while (true) {
    Rows medoids = best_medoids(problem, labels, {}, context);
    bool withdrawn = false;
    for (int a = 0; a < problem.k && !problem.distance().is_metric(); ++a) {
      for (int b = 0; b < a; ++b) {
        if (problem.distance()(medoids[a], medoids[b]) > 0) continue;
        const auto [larger, smaller] = clusters[a].size() < clusters[b].size() ? std::pair(b, a) : std::pair(a, b);
        withdrawn = withdraw(larger, medoids[larger]) || withdraw(smaller, medoids[smaller]) || withdrawn;
      }
    }
    if (!withdrawn) return medoids;
  }
}

}  // namespace

Clustering cut_tree(const Problem& problem, std::span<const Merge> merges, const Context& context) {
  Clustering result{.labels = labels_at(merges, problem.size(), problem.k),
                    .distances = std::vector<double>(problem.size())};
  const std::vector<Rows> clusters = members_of(result.labels, problem.k);
  result.medoids = distinct_medoids(problem, result.labels, clusters, context);
  for (int cluster = 0; cluster < problem.k; ++cluster) {
    const Rows& members = clusters[cluster];
    std::vector<double> distances(members.size());
    problem.distance().pack(members)->fill(result.medoids[cluster], 0, distances);
    for (std::size_t i = 0; i < members.size(); ++i) result.distances[members[i]] = distances[i];
  }
  result.cost = std::accumulate(result.distances.begin(), result.distances.end(), 0.0);
  result.history = {result.cost};
  return result;
}

}  // namespace medoidlab
