#include "means/lloyd.hpp"

#include <string>
#include <utility>

#include "means/partition.hpp"
#include "means/seeding.hpp"
#include "run/restarts.hpp"

namespace medoidlab {
namespace {

/// One run of moves on a partition, and its record.
class Descent {
 public:
  Descent(const Points& points, std::vector<double> centres, int max_iterations, const Context& context)
      : points_(points), context_(context), partition_(points, std::move(centres), context), most_(max_iterations) {}

  void alternate() {
    report(StepKind::assign, "");
    for (settled_ = false; !settled_ && has_time();) {
      const double moved = partition_.move_centres();
      report(StepKind::move, "Each centre moves to the mean of its rows");
      const double reassigned = partition_.reassign();
      report(StepKind::assign, "");
      falls_.push_back(moved + reassigned);
      settled_ = reassigned == 0;
    }
  }

  void polish() {
    partition_.move_centres();
    while (has_time()) {
      const double fall = partition_.transfer();
      if (fall == 0) break;
      falls_.push_back(fall);
      report(StepKind::move, "Single rows change cluster where that pays once the means have followed");
    }
  }

  /// The history is worked back from the last cost, which spares a pass over the rows in each iteration.
  Clustering result() const {
    Clustering result{.centres = points_.as_scaled_rows(partition_.centres()), .cost = partition_.cost()};
    result.iterations = static_cast<int>(falls_.size());
    result.history.assign(falls_.size() + 1, result.cost);
    for (int i = result.iterations - 1; i >= 0; --i) result.history[i] = result.history[i + 1] + falls_[i];
    if (!settled_) {
      result.notes.push_back({"not-settled", "k-means was still moving after " + counted(most_, "iteration") +
                                                 ". Raise the iteration limit to let it settle."});
    }
    return result;
  }

 private:
  bool has_time() const {
    const auto done = static_cast<double>(falls_.size());
    context_.progress("Moving the centres", done / (done + 20));
    return done < most_;
  }

  void report(StepKind kind, const char* text) const {
    if (!context_.tracing()) return;
    context_.emit({.kind = kind,
                   .text = text,
                   .centres = points_.as_scaled_rows(partition_.centres()),
                   .cost = partition_.cost()});
  }

  const Points& points_;
  const Context& context_;
  Partition partition_;
  int most_;
  bool settled_ = true;
  std::vector<double> falls_;
};

Clustering lloyd(const Points& points, RowSpan start, const std::string& how, int max_iterations,
                 const Context& context) {
  const std::vector<double> centres = points.as_centres(start);
  context.emit({.kind = StepKind::start,
                .text = how,
                .medoids = Rows(start.begin(), start.end()),
                .centres = points.as_scaled_rows(centres)});
  Descent descent(points, centres, max_iterations, context);
  descent.alternate();
  return descent.result();
}

}  // namespace

Clustering fit_centres(const Points& points, int k, RowSpan chosen, const KmeansOptions& options,
                       const Context& context) {
  if (!chosen.empty()) return lloyd(points, chosen, "chosen by you", options.max_iterations, context);
  const auto try_start = [&](Attempt& attempt) {
    const Rows start = plus_plus_start(points, k, attempt.random, attempt.context);
    return lloyd(points, start, "drawn far apart by k-means++", options.max_iterations, attempt.context);
  };
  Clustering best =
      best_of({.count = options.starts, .side_by_side = points.size() <= kMostRowsSideBySide}, try_start, context);
  if (!best.notes.empty()) return best;

  Descent descent(points, points.from_scaled_rows(best.centres), options.max_iterations - best.iterations, context);
  descent.polish();
  const Clustering polished = descent.result();
  if (polished.iterations == 0) return best;
  best.centres = polished.centres;
  best.cost = polished.cost;
  best.history.insert(best.history.end(), polished.history.begin() + 1, polished.history.end());
  best.iterations += polished.iterations;
  return best;
}

}  // namespace medoidlab
