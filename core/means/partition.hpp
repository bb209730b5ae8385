#pragma once

#include <vector>

#include "means/points.hpp"
#include "run/clustering.hpp"
#include "run/context.hpp"

namespace medoidlab {

/// Points in clusters around centres, and the three moves of k-means. Each move returns by how much it lowered the sum
/// of squares, and 0 if it changed nothing.
///
/// As in Hamerly's algorithm, a row is not looked at again until the centres have moved far enough to use up the margin
/// by which its own was the nearest.
class Partition {
 public:
  /// Gives each row to its nearest centre. The points and the context must outlive the partition.
  Partition(const Points& points, std::vector<double> centres, const Context& context);

  const std::vector<double>& centres() const { return centres_; }
  /// The sum of squares, from a pass over all rows.
  double cost() const;

  /// Moves each centre to the mean of its rows.
  double move_centres();
  /// Gives each row to its nearest centre. A centre that is left with none moves to the row that fits worst.
  double reassign();
  /// Hartigan's test: moves each row whose going lowers the sum of squares once both means have followed.
  double transfer();

 private:
  const double* centre(int cluster) const { return &centres_[cluster * points_.width()]; }
  double square_to(Row row, int cluster) const { return points_.square_to(row, centre(cluster)); }

  void relabel(Row row, int cluster);
  double fill_empty(int cluster);
  double move_to_means(RowSpan clusters);

  const Points& points_;
  const Context& context_;
  std::vector<double> centres_;
  int k_;
  Labels labels_;
  std::vector<Row> sizes_;
  std::vector<double> sums_;
  /// For each cluster, the most that moves of the centres have yet taken from a member's margin.
  std::vector<double> wear_;
  /// For each row, the wear of its cluster at which its margin is used up.
  std::vector<double> expiry_;
};

}  // namespace medoidlab
