#pragma once

#include <span>
#include <vector>

#include "run/clustering.hpp"

namespace medoidlab {

/// Values renumbered from 0 in rising order.
struct Classes {
  /// For each row its class, or -1 where the value is NaN.
  Labels labels;
  /// The value that each class stands for.
  std::vector<double> values;

  int count() const { return static_cast<int>(values.size()); }
};

Classes classes_of(std::span<const double> values);

/// How many rows of each cluster are in each class. Empty cells take no room, so thousands of classes are cheap.
struct Contingency {
  struct Cell {
    int group;
    Row count;
  };

  /// For each cluster, the classes that it meets.
  std::vector<std::vector<Cell>> cells;
  std::vector<Row> cluster_sizes;
  std::vector<Row> class_sizes;
  Row rows = 0;
};

/// Skips rows that are negative in either labelling.
Contingency cross_tabulate(LabelSpan labels, int k, LabelSpan groups, int group_count);

}  // namespace medoidlab
