#pragma once

#include <optional>
#include <string>
#include <vector>

#include "catalogue/cluster.hpp"

namespace medoidlab::testing {

/// No scaling and Manhattan distances, so that results can be checked by hand.
inline const Preparation kPlain{.scale = Scale::none, .distance = Distance::manhattan};

Table numeric_table(const std::vector<std::vector<double>>& columns);

struct Shape {
  Row rows = 60;
  int numeric = 3;
  int ordinal = 0;
  int nominal = 0;
  int asymmetric = 0;
  int groups = 3;
  /// The share of cells that are missing.
  double gaps = 0;
  /// Round numbers to whole ones, which makes ties and duplicates.
  bool coarse = false;
  bool weighted = false;
};

/// Loose groups of rows; row i belongs to group i modulo `groups`.
Table random_table(const Shape& shape, std::uint64_t seed);

Dataset prepared(const Table& table, const Preparation& preparation = {});

/// Prepares and clusters, as the bindings do.
Result run(const Table& table, const Settings& settings, const ContextOptions& options = {});

/// The cost of these medoids, pair by pair.
double naive_cost(const Dissimilarity& distance, RowSpan medoids);

/// Whether two labellings group the rows alike, whatever their numbers.
bool same_partition(LabelSpan a, LabelSpan b);

}  // namespace medoidlab::testing
