#pragma once

#include <span>
#include <vector>

#include "optimum/relaxation.hpp"

namespace medoidlab {

/// Raises a branch's bound by the volume algorithm: each step leaves from the best offers yet, along a running mean of
/// the subgradients. The same mean of the chosen rows estimates the solution of the linear relaxation.
class Ascent {
 public:
  /// The branch and the census must outlive the ascent. `rows` is the size of the problem, and `stride` the share of
  /// the gap that the first step aims to close.
  Ascent(Branch& branch, const Census& census, Row rows, double stride);

  /// The offers to solve the relaxation with next.
  std::span<const double> offers() const { return offers_; }
  /// Learns from the relaxation solved with `offers()`, and gives the branch its bound if that is the best yet.
  void record(const Relaxation& relaxation);
  /// Moves the offers, the further the more the bound lacks of `target`, a cost above 0. False if there is no way up.
  bool advance(double target);

  int steps() const { return steps_; }
  double highest() const { return highest_; }
  /// How often an open row has been chosen lately, from 0 to 1.
  double share(Row row) const { return shares_[row]; }

 private:
  Branch* branch_;
  const Census* census_;
  std::vector<double> offers_;
  std::vector<double> direction_;
  std::vector<double> shares_;
  double highest_ = -kInfinity;
  double stride_;
  int steps_ = 0;
  int failures_ = 0;
};

}  // namespace medoidlab
