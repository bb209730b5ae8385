#include "medoids/clara.hpp"

#include <utility>
#include <vector>

#include "medoids/assign.hpp"
#include "medoids/pam.hpp"
#include "medoids/sample.hpp"
#include "medoids/starts.hpp"
#include "run/history.hpp"
#include "run/restarts.hpp"

namespace medoidlab {

Clustering clara(const Problem& problem, const ClaraOptions& options, const Context& context) {
  const Row size = options.sample_size > 0 ? options.sample_size : 40 + 2 * problem.k;
  if (size >= problem.size()) return pam(problem, {}, context);
  if (size < problem.k) {
    throw Refusal("A sample of " + counted(size, "row") + " cannot give " + counted(problem.k, "cluster") +
                  ". Make the samples larger, or k smaller.");
  }

  // Costs on a sample cannot be set beside the result's, so the history is the best cost on all rows after each.
  std::vector<double> history;
  const auto try_sample = [&](Attempt& attempt) {
    Rows kept(attempt.best_medoids.begin(), attempt.best_medoids.end());
    if (kept.empty()) kept = random_start(problem, attempt.random, attempt.context.silent());
    const Sample sample = draw_sample(problem, kept, size, attempt.random, attempt.context);
    const Rows found = pam(sample.problem, {}, attempt.context.within(sample.rows)).medoids;
    Clustering scored = assign(problem.distance(), gather(sample.rows, found), attempt.context);
    attempt.context.emit(
        {.kind = StepKind::assign, .text = "all rows", .medoids = scored.medoids, .cost = scored.cost});
    history.push_back(history.empty() || clearly_less(scored.cost, history.back()) ? scored.cost : history.back());
    return scored;
  };
  Clustering best = best_of({.count = options.samples, .noun = "Sample"}, try_sample, context);
  best.notes.push_back({"sampled", "The medoids were found on " + counted(options.samples, "sample") + " of " +
                                       counted(size, "row") + ". Every row was assigned and scored."});
  return with_history(std::move(best), std::move(history));
}

}  // namespace medoidlab
