#pragma once

#include <vector>

#include "dataset/problem.hpp"

namespace medoidlab {

enum class Structure { none, weak, clear };

/// The table's silhouette held against those of one kind of copy that has no clusters.
struct Comparison {
  std::vector<double> silhouettes = {};
  double mean = kMissing;
  Structure structure = Structure::none;
};

struct Verdict {
  Structure structure = Structure::none;
  double silhouette = 0;
  /// See `Structureless`. A distance matrix or a single column has no shuffled copies.
  Comparison shuffled = {};
  Comparison smooth = {};
  /// 0 if every row was used.
  Row sample = 0;
  std::vector<Note> notes = {};
};

/// Whether k medoids fit the rows any better than they fit rows without clusters. Shuffled columns alone would
/// mislead both ways: one slanted cloud beats them, and groups on a grid do not.
Verdict judge_structure(const Dataset& data, int k, MedoidRule rule, const Context& context);

}  // namespace medoidlab
