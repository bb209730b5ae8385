#pragma once

#include <span>
#include <vector>

#include "optimum/branch.hpp"

namespace medoidlab {

/// The Lagrangian relaxation of "each row has exactly one medoid". Each row makes an offer, and a candidate earns from
/// every row whatever the offer exceeds their distance by. Whatever the offers are, no medoids cost less than the sum
/// of the offers minus the k highest earnings.
class Relaxation {
 public:
  /// The problem, the census and `work` must outlive the relaxation.
  Relaxation(const Problem& problem, const Census& census, Work& work, const Context& context);

  /// The branch must need at least one more medoid, and have more open rows than it needs. No offer may be negative
  /// or above its ceiling, so the fixed medoids earn nothing.
  void solve(const Branch& branch, std::span<const double> offers);

  /// A bound on the branch, already lowered by the most that rounding can have added.
  double bound() const { return bound_; }
  /// The open rows that earn most, as many as the branch needs.
  RowSpan chosen() const { return {ranked_.data(), needed_}; }
  /// A bound on those of the branch's sets that hold this open row, and on those that lack it.
  double bound_with(Row row) const;
  double bound_without(Row row) const;
  /// For each row of the census, 1 minus the number of chosen rows that earn from it: a subgradient of the bound.
  std::span<const double> shortfalls() const { return shortfalls_; }
  /// Whether no row falls short or is taken twice, so that the chosen rows cost just what the bound says.
  bool is_exact() const;

 private:
  void collect_earnings(Neighbours& neighbours, std::span<const double> offers);
  void choose(const Branch& branch);
  void count_shortfalls(const Branch& branch, std::span<const double> offers);

  const Problem* problem_;
  const Census* census_;
  Work* work_;
  Context context_;
  std::vector<Neighbours::Near> near_;
  std::vector<double> earnings_;
  std::vector<char> is_chosen_;
  std::vector<double> shortfalls_;
  Rows ranked_;
  std::size_t needed_ = 0;
  double least_chosen_ = 0;
  double most_passed_over_ = 0;
  double bound_ = 0;
};

}  // namespace medoidlab
