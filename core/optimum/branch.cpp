#include "optimum/branch.hpp"

#include <algorithm>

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
  // The best offers lie between the distances to a row's nearest and second nearest medoids, closer to the first.
  constexpr double kTowardSecond = 0.3;
  const double mean = start.cost() / start.problem().size();
  Branch branch{.open = census.candidates, .ceilings = std::vector<double>(census.rows.size(), start.cost())};
  for (const Row row : census.rows) {
    const double nearest = start.nearest()[row];
    branch.offers.push_back(
        std::min(start.cost(), nearest + kTowardSecond * std::min(start.second()[row] - nearest, mean)));
  }
  return branch;
}

}  // namespace medoidlab
