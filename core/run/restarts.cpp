#include "run/restarts.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace medoidlab {

Clustering best_of(const Restarts& restarts, const std::function<Clustering(Attempt&)>& make, const Context& context) {
  constexpr int kMostAtOnce = 32;
  const int batch = restarts.side_by_side && !context.tracing() ? kMostAtOnce : 1;
  const auto title = [&](int attempt) {
    return restarts.noun + " " + std::to_string(attempt + 1) + " of " + std::to_string(restarts.count);
  };

  Clustering best{.cost = kInfinity};
  for (int first = 0; first < restarts.count; first += batch) {
    std::vector<Clustering> made(std::min(batch, restarts.count - first));
    const auto run = [&](int i, const Context& inner) {
      Attempt attempt{context.random(first + i), inner, restarts.side_by_side ? RowSpan{} : best.medoids};
      made[i] = make(attempt);
    };
    if (batch > 1) {
      const auto run_one = [&](Row i, Row /*end*/) { run(i, context.silent()); };
      context.parallel_for(static_cast<Row>(made.size()), 1, run_one, "Trying starts");
    } else {
      context.progress("Trying starts", static_cast<double>(first) / restarts.count);
      if (context.tracing()) context.emit({.kind = StepKind::stage, .text = title(first)});
      run(0, context.tracing() ? context : context.silent());
    }

    for (Clustering& result : made) {
      const bool better = best.cost == kInfinity || clearly_less(result.cost, best.cost);
      if (context.tracing()) {
        context.emit({.kind = StepKind::keep,
                      .text = title(first),
                      .medoids = result.medoids,
                      .centres = result.centres,
                      .cost = result.cost,
                      .accepted = better});
      }
      if (better) best = std::move(result);
    }
  }
  return best;
}

}  // namespace medoidlab
