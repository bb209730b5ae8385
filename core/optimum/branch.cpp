#include "optimum/branch.hpp"

#include <algorithm>

#include "run/clustering.hpp"

namespace medoidlab {

void Branch::fix(Row medoid, const Problem& problem, const Census& census) {
  std::vector<double> distances(problem.size());
  problem.distance().fill(medoid, 0, distances);
  fixed.push_back(medoid);
  std::erase_if(open, [&](Row row) { return distances[row] == 0; });
  for (std::size_t i = 0; i < offers.size(); ++i) {
    ceilings[i] = std::min(ceilings[i], distances[census.rows[i]]);
    offers[i] = std::min(offers[i], ceilings[i]);
  }
}

void Branch::shorten_lists(const Problem& problem, const Census& census, Work& work) {
  if (neighbours && 2 * open.size() >= neighbours->candidate_count()) return;
  neighbours = std::make_shared<Neighbours>(problem.distance(), census.rows, open, work);
}

Branch whole_problem(const SwapState& start, const Census& census) {
  // The best offers lie between the distances to a row's nearest and second nearest medoids, and let all medoids earn
  // about the same, so a small cluster's rows add more to the first.
  constexpr double kTowardSecond = 0.3;
  const int k = start.problem().k;
  const std::vector<Rows> clusters = members_of(start.nearest_slot(), k);
  Branch branch{.open = census.candidates, .ceilings = std::vector<double>(census.rows.size(), start.cost())};
  for (const Row row : census.rows) {
    const double nearest = start.nearest()[row];
    const double even_part = start.cost() / k / static_cast<double>(clusters[start.nearest_slot()[row]].size());
    const double extra = kTowardSecond * std::min(start.second()[row] - nearest, even_part);
    branch.offers.push_back(std::min(start.cost(), nearest + extra));
  }
  return branch;
}

}  // namespace medoidlab
