#pragma once

#include <optional>
#include <span>
#include <vector>

#include "run/messages.hpp"
#include "run/row.hpp"

namespace medoidlab {

/// A cluster, from 0, for each row.
using Labels = std::vector<std::int32_t>;
using LabelSpan = std::span<const std::int32_t>;

/// Below the number of rows n a child is a row; n + i is merge i.
struct Merge {
  int left;
  int right;
  double height;
};

/// What a method returns.
struct Clustering {
  Labels labels = {};
  /// Each row's distance to its medoid or, for k-means, its centre.
  std::vector<double> distances = {};
  /// One row of each cluster, whatever the method: its medoid or, for k-means, the row nearest to its centre.
  Rows medoids = {};
  /// Only for k-means: one scaled row a cluster, end to end.
  std::vector<double> centres = {};
  double cost = 0;
  /// The cost at the start and after each iteration.
  std::vector<double> history = {};
  /// The paper's total deviation (Eq. 12) beside each cost in `history`, where a method alternates on columns.
  std::vector<double> deviations = {};
  int iterations = 0;
  std::optional<double> block_cost = {};
  std::vector<Merge> merges = {};
  std::vector<Note> notes = {};
};

/// The rows of each cluster, in rising order.
std::vector<Rows> members_of(LabelSpan labels, int k);

}  // namespace medoidlab
