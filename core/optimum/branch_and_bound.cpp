#include "optimum/branch_and_bound.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "distance/stored.hpp"
#include "optimum/ascent.hpp"
#include "optimum/incumbent.hpp"

namespace medoidlab {
namespace {

/// An ascent starts with `stride`, and ends when `steps` steps close less than the share `least_gain` of its gap.
struct Pace {
  double stride;
  int steps;
  double least_gain;
};
/// Every branch inherits the first one's bound, offers and ruled-out rows, so that one is worth more care.
constexpr Pace kRootPace = {.stride = 0.3, .steps = 40, .least_gain = 0.05};
constexpr Pace kBranchPace = {.stride = 0.1, .steps = 20, .least_gain = 0.2};

/// After trying a suggestion, do this many times that work on the bound before the next.
constexpr Work kRestAfterSuggestion = 3;
constexpr std::size_t kSpareSuggestions = 20;

/// With a gap this small the search usually ends in a proof, so it is given more patience.
constexpr double kNearlyProven = 5e-4;
constexpr Work kPatienceNearProof = 3;

class Search {
 public:
  Search(const SwapState& start, const Budget& budget, const Context& context)
      : problem_(start.problem()),
        budget_(budget),
        context_(context),
        census_(take_census(problem_, context)),
        best_(start, work_, context),
        relaxation_(problem_, census_, work_, context) {
    // One medoid that no swap improves is the best one.
    if (problem_.k > 1) waiting_.emplace(0, whole_problem(start, census_));
  }

  Bracket run() {
    for (Pace pace = kRootPace; !waiting_.empty(); pace = kBranchPace) {
      const double bound = waiting_.begin()->first;
      if (is_hopeless(bound)) break;
      if (!has_budget(bound)) return {best_.medoids(), rounded(bound)};
      explore(std::move(waiting_.extract(waiting_.begin()).mapped()), pace);
    }
    return {best_.medoids(), goal()};
  }

 private:
  double rounded(double bound) const { return census_.whole ? std::ceil(bound) : bound; }
  /// Only medoids that cost less than this are worth finding. It never rises, so what it has ruled out stays out.
  double goal() const { return rounded(best_.cost() * (1 - kProofTolerance)); }
  bool is_hopeless(double bound) const { return rounded(bound) >= goal(); }

  bool has_budget(double bound) const {
    const bool near_proof = bound >= best_.cost() * (1 - kNearlyProven);
    const Work patience = budget_.patience * (near_proof ? kPatienceNearProof : 1);
    return work_ < std::min(budget_.most, best_.found_at() + patience);
  }

  /// Raises the branch's bound until it is ruled out or decided, or else splits it.
  void explore(Branch branch, Pace pace) {
    Ascent ascent(branch, census_, problem_.size(), pace.stride);
    double earlier = -kInfinity;
    while (has_choice(branch) && has_budget(branch.bound)) {
      context_.progress(budget_.stage, static_cast<double>(work_) / static_cast<double>(budget_.most));
      branch.shorten_lists(problem_, census_, work_);
      relaxation_.solve(branch, ascent.offers());
      ascent.record(relaxation_);
      if (relaxation_.is_exact()) try_with_fixed(branch, relaxation_.chosen());
      if (ascent.steps() > pace.steps / 2 && work_ >= next_suggestion_) try_suggestion(branch, ascent);
      if (is_hopeless(branch.bound)) return;
      narrow(branch);
      if (ascent.steps() % pace.steps == 1) {
        if (ascent.highest() - earlier < pace.least_gain * (best_.cost() - earlier)) break;
        earlier = ascent.highest();
      }
      if (!ascent.advance(best_.cost())) break;
    }
    if (has_choice(branch)) {
      split(std::move(branch), ascent);
    } else {
      try_with_fixed(branch, branch.open);
    }
  }

  std::size_t needed(const Branch& branch) const { return problem_.k - branch.fixed.size(); }
  bool has_choice(const Branch& branch) const { return needed(branch) > 0 && branch.open.size() > needed(branch); }

  /// Drops the rows that no better medoids hold, and fixes those that none lack.
  void narrow(Branch& branch) const {
    std::erase_if(branch.open, [&](Row row) { return is_hopeless(relaxation_.bound_with(row)); });
    for (const Row row : relaxation_.chosen()) {
      if (is_hopeless(relaxation_.bound_without(row))) branch.fix(row, problem_, census_);
    }
  }

  /// Splits on the row that the relaxation is least sure of.
  void split(Branch branch, const Ascent& ascent) {
    const Row pivot = std::ranges::min(branch.open, {}, [&](Row row) { return std::abs(ascent.share(row) - 0.5); });
    const double bound = branch.bound;
    waiting_.emplace(bound, branch)->second.fix(pivot, problem_, census_);
    std::erase(branch.open, pivot);
    waiting_.emplace(bound, std::move(branch));
  }

  void try_suggestion(const Branch& branch, const Ascent& ascent) {
    const Work before = work_;
    Rows likely = branch.open;
    std::ranges::stable_sort(likely, [&](Row a, Row b) { return ascent.share(a) > ascent.share(b); });
    likely.resize(std::min(likely.size(), 2 * needed(branch) + kSpareSuggestions));
    try_with_fixed(branch, likely);
    next_suggestion_ = work_ + kRestAfterSuggestion * (work_ - before);
  }

  void try_with_fixed(const Branch& branch, RowSpan others) {
    Rows ranking = branch.fixed;
    ranking.insert(ranking.end(), others.begin(), others.end());
    best_.try_ranking(ranking);
  }

  const Problem& problem_;
  Budget budget_;
  const Context& context_;
  Work work_ = 0;
  Work next_suggestion_ = 0;
  Census census_;
  Incumbent best_;
  Relaxation relaxation_;
  /// By rising bound, and in order of arrival on a tie. The first one's bound holds for the whole problem.
  std::multimap<double, Branch> waiting_;
};

}  // namespace

Problem stored_for_search(Problem problem, const Context& context) {
  // The search reads each distance some ten times. A large matrix is slow to read, so it must save more.
  constexpr Row kSmall = 1500;
  if (problem.distance().effort() > (problem.size() <= kSmall ? 8 : 100)) {
    problem.data.distance = store(problem.distance(), all_rows(problem.size()), context);
  }
  return problem;
}

Bracket branch_and_bound(const SwapState& start, const Budget& budget, const Context& context) {
  return Search(start, budget, context).run();
}

}  // namespace medoidlab
