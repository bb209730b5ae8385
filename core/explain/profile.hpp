#pragma once

#include <optional>
#include <vector>

#include "data/table.hpp"
#include "run/clustering.hpp"
#include "run/context.hpp"

namespace medoidlab {

/// In the file's own units.
struct Spread {
  double mean;
  double min;
  double lower;
  double median;
  double upper;
  double max;
};

/// One cluster in one column. wasm/src/explain/profile.ts describes the fields.
struct ClusterProfile {
  Row present = 0;
  std::vector<Row> counts = {};
  std::optional<Spread> spread = {};
  int typical = -1;
  double contrast = 0;
};

struct ColumnProfile {
  int column = 0;
  /// The share of the column's variation that lies between the clusters: eta squared or, for categories, Goodman and
  /// Kruskal's tau, which is eta squared over the levels' indicators. Less what chance would give, and at least 0.
  double separation = 0;
  /// A numeric column's bins lie between edges; any other's count levels, with -1 for the rarest together.
  std::vector<double> edges = {};
  std::vector<int> levels = {};
  ClusterProfile overall = {};
  std::vector<ClusterProfile> clusters = {};
};

/// `labels` has one entry for each row of the table, -1 for a row that was left out.
ColumnProfile profile_column(const Column& column, LabelSpan labels, int k);

/// The columns by falling separation. Where columns × clusters are very many, the later ones keep only that figure.
std::vector<ColumnProfile> profile_table(const Table& table, LabelSpan labels, int k, const Context& context);

}  // namespace medoidlab
