#include "medoids/sample.hpp"

#include <algorithm>

namespace medoidlab {

Sample draw_sample(const Problem& problem, RowSpan medoids, Row size, Random& random, const Context& context) {
  Rows kept(medoids.begin(), medoids.end());
  Rows rows = random.sample(problem.size(), size);
  std::erase_if(rows, [&](Row row) { return std::ranges::find(kept, row) != kept.end(); });
  random.shuffle(rows);
  rows.resize(size - kept.size());
  rows.insert(rows.end(), kept.begin(), kept.end());
  std::ranges::sort(rows);
  context.emit({.kind = StepKind::sample, .rows = rows, .values = {static_cast<double>(size)}});
  return {rows, problem.subset(rows, kept, context)};
}

}  // namespace medoidlab
