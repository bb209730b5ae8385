#include "optimum/census.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace medoidlab {

Census take_census(const Problem& problem, const Context& context) {
  Census census;
  std::vector<double> distances(problem.size());
  std::vector<double> others(problem.size());
  // Twins have the same total distance, so few pairs need a closer look.
  std::multimap<double, int> by_total;
  const auto is_twin = [&](const auto& entry) {
    const Row other = census.rows[entry.second];
    if (distances[other] != 0) return false;
    problem.distance().fill(other, 0, others);
    return distances == others;
  };

  for (Row row = 0; row < problem.size(); ++row) {
    context.checkpoint();
    problem.distance().fill(row, 0, distances);
    const double total = std::accumulate(distances.begin(), distances.end(), 0.0);
    const auto [first, last] = by_total.equal_range(total);
    if (const auto twin = std::find_if(first, last, is_twin); twin != last) {
      census.weights[twin->second] += 1;
      if (!problem.allowed[census.rows[twin->second]]) census.rows[twin->second] = row;
      continue;
    }
    by_total.emplace(total, static_cast<int>(census.rows.size()));
    census.rows.push_back(row);
    census.weights.push_back(1);
    census.whole = census.whole && std::ranges::all_of(distances, [](double d) { return d == std::floor(d); });
  }
  for (const Row row : census.rows) {
    if (problem.allowed[row]) census.candidates.push_back(row);
  }
  return census;
}

}  // namespace medoidlab
