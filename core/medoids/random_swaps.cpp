#include "medoids/random_swaps.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "medoids/assign.hpp"
#include "medoids/pam.hpp"
#include "medoids/starts.hpp"
#include "medoids/swap_state.hpp"
#include "run/ceiling.hpp"
#include "run/history.hpp"
#include "run/restarts.hpp"

namespace medoidlab {
namespace {

struct Search {
  /// How many medoids a drawn row is tried against: one, or all k, which costs no more.
  int slots_per_draw;
  /// The search ends when this many swaps in a row have failed.
  std::int64_t patience;
};

/// Walks round a shuffled list of all swaps, so that none is tried twice before every other has been tried.
class SwapWalk {
 public:
  SwapWalk(const Problem& problem, RowSpan start, const Search& search, Random& random, const Context& context)
      : state_(problem, start, context), search_(search), context_(context), rows_(problem.candidates()) {
    random.shuffle(rows_);
    for (std::size_t i = 0; i < rows_.size(); ++i) first_slots_.push_back(random.below(problem.k));
    const std::int64_t all_swaps = (std::ssize(rows_) - problem.k) * std::int64_t{problem.k};
    search_.patience = std::min(search_.patience, all_swaps);
  }

  Clustering run() {
    context_.emit({.kind = StepKind::assign, .medoids = state_.medoids(), .cost = state_.cost()});
    std::vector<double> history{state_.cost()};
    while (find_improvement()) history.push_back(state_.cost());
    return with_history(assign(state_.problem().distance(), state_.medoids(), context_), std::move(history));
  }

 private:
  static constexpr Row kLargestBatch = 64;

  Row row_of(std::int64_t draw) const { return rows_[draw % std::ssize(rows_)]; }

  /// Draws are priced ahead on all threads but judged in order, so the threads have no effect on the walk.
  bool find_improvement() {
    failures_ = 0;
    for (Row batch = 1; failures_ < search_.patience; batch = std::min(2 * batch, kLargestBatch)) {
      context_.progress("Trying random swaps", static_cast<double>(failures_) / search_.patience);
      std::vector<std::vector<double>> changes(batch);
      context_.parallel_for(batch, 1, [&](Row i, Row /*end*/) { changes[i] = state_.price_each(row_of(draw_ + i)); });
      for (const auto& of_row : changes) {
        if (judge(draw_++, of_row)) return true;
      }
    }
    return false;
  }

  bool judge(std::int64_t draw, const std::vector<double>& changes) {
    const Row row = row_of(draw);
    if (state_.medoids()[state_.nearest_slot()[row]] == row) return false;
    const std::int64_t first_slot = first_slots_[draw % std::ssize(rows_)] + draw / std::ssize(rows_);
    for (int i = 0; i < search_.slots_per_draw && failures_ < search_.patience; ++i, ++failures_) {
      const auto slot = static_cast<int>((first_slot + i) % state_.problem().k);
      const Swap swap{row, slot, changes[slot]};
      const bool accepted = state_.improves(swap.change);
      if (context_.tracing() && swap.change < kInfinity) context_.emit(state_.describe(swap, accepted));
      if (accepted) {
        state_.apply(swap);
        return true;
      }
    }
    return false;
  }

  SwapState state_;
  Search search_;
  const Context& context_;
  Rows rows_;
  std::vector<int> first_slots_;
  std::int64_t draw_ = 0;
  std::int64_t failures_ = 0;
};

}  // namespace

Clustering random_swap(const Problem& problem, RowSpan chosen, const Context& context) {
  require_rows("Random-swap PAM", problem.size(), kMostSwappedRows,
               "Use auto or clara, which take any number of rows.");
  const Search exhaustive{.slots_per_draw = problem.k, .patience = std::int64_t{problem.size()} * problem.k};
  Random random = context.random(1);
  return SwapWalk(problem, chosen_or_random_start(problem, chosen, context), exhaustive, random, context).run();
}

Clustering clarans(const Problem& problem, const ClaransOptions& options, const Context& context) {
  const double share = 0.0125 * problem.k * (problem.size() - problem.k);
  const int usual = static_cast<int>(std::clamp(share, 250.0, 2500.0));
  const Search limited{.slots_per_draw = 1, .patience = options.neighbours > 0 ? options.neighbours : usual};
  const auto search = [&](Attempt& attempt) {
    const Rows start = random_start(problem, attempt.random, attempt.context);
    return SwapWalk(problem, start, limited, attempt.random, attempt.context).run();
  };
  return best_of({.count = options.starts}, search, context);
}

}  // namespace medoidlab
