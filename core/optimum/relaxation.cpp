#include "optimum/relaxation.hpp"

#include <algorithm>
#include <limits>

namespace medoidlab {
namespace {

/// What a step spends on a row or a candidate apart from reading lists.
constexpr Work kOverhead = 20;
constexpr std::size_t kRowsPerCheckpoint = 256;

}  // namespace

Relaxation::Relaxation(const Problem& problem, const Census& census, Work& work, const Context& context)
    : problem_(&problem),
      census_(&census),
      work_(&work),
      context_(context),
      near_(census.rows.size()),
      earnings_(problem.size()),
      is_chosen_(problem.size()),
      shortfalls_(census.rows.size()) {}

void Relaxation::solve(const Branch& branch, std::span<const double> offers) {
  collect_earnings(*branch.neighbours, offers);
  choose(branch);
  count_shortfalls(branch, offers);
  *work_ += kOverhead * static_cast<Work>(offers.size() + branch.open.size());

  double offered = 0;
  double earned = 0;
  for (std::size_t i = 0; i < offers.size(); ++i) offered += census_->weights[i] * offers[i];
  for (const Row row : chosen()) earned += earnings_[row];
  // Both sums have terms of one sign, each rounded at most n + k + 2 times by half an epsilon. Four times that error
  // also covers the two further earnings in `bound_with` and `bound_without`, neither of which exceeds `earned`.
  const double roundings = problem_->size() + problem_->k + 4;
  bound_ = offered - earned - 2 * roundings * std::numeric_limits<double>::epsilon() * (offered + earned);
}

double Relaxation::bound_with(Row row) const { return bound_ + std::max(0.0, least_chosen_ - earnings_[row]); }

double Relaxation::bound_without(Row row) const { return bound_ + std::max(0.0, earnings_[row] - most_passed_over_); }

bool Relaxation::is_exact() const {
  return std::ranges::all_of(shortfalls_, [](double shortfall) { return shortfall == 0; });
}

void Relaxation::collect_earnings(Neighbours& neighbours, std::span<const double> offers) {
  std::ranges::fill(earnings_, 0);
  double* const earnings = earnings_.data();
  for (std::size_t i = 0; i < offers.size(); ++i) {
    if (i % kRowsPerCheckpoint == 0) context_.checkpoint();
    const double offer = offers[i];
    const double weight = census_->weights[i];
    const auto [candidates, distances] = near_[i] = neighbours.within(i, offer);
    for (std::size_t j = 0; j < candidates.size(); ++j) {
      earnings[candidates[j]] += weight * std::max(0.0, offer - distances[j]);
    }
    *work_ += 2 * static_cast<Work>(candidates.size());
  }
}

void Relaxation::choose(const Branch& branch) {
  needed_ = problem_->k - branch.fixed.size();
  ranked_ = branch.open;
  // A full order and a sorted result keep the choice and its sum the same in every standard library.
  const auto earns_more = [&](Row a, Row b) {
    return earnings_[a] != earnings_[b] ? earnings_[a] > earnings_[b] : a < b;
  };
  const auto cut = ranked_.begin() + static_cast<std::ptrdiff_t>(needed_);
  std::nth_element(ranked_.begin(), cut, ranked_.end(), earns_more);
  std::sort(ranked_.begin(), cut, earns_more);
  least_chosen_ = earnings_[chosen().back()];
  most_passed_over_ = earnings_[*cut];
}

void Relaxation::count_shortfalls(const Branch& branch, std::span<const double> offers) {
  std::ranges::fill(is_chosen_, 0);
  for (const Row row : chosen()) is_chosen_[row] = 1;
  for (std::size_t i = 0; i < offers.size(); ++i) {
    const auto [candidates, distances] = near_[i];
    int takers = 0;
    for (std::size_t j = 0; j < candidates.size(); ++j) {
      if (is_chosen_[candidates[j]] && distances[j] < offers[i]) ++takers;
    }
    const bool has_fixed_medoid = takers == 0 && offers[i] >= branch.ceilings[i];
    shortfalls_[i] = has_fixed_medoid ? 0 : 1 - takers;
  }
}

}  // namespace medoidlab
