#pragma once

#include <functional>

#include "dataset/dataset.hpp"
#include "projection/map.hpp"

namespace medoidlab {

struct TsneOptions {
  /// About how many neighbours each row attends to. It is lowered to a third of the other rows.
  double perplexity = 30;
  /// Past this many distinct rows a sample is embedded. By default, as many as take some seconds.
  std::optional<Row> most_rows = {};
  /// Shown the rows that are being moved, their positions, and how far the run has come from 0 to 1.
  std::function<void(RowSpan rows, const Positions& positions, double fraction)> on_frame = {};
};

/// Van der Maaten and Hinton's t-SNE under the dataset's distance, started from its PCA or MDS map. Identical rows
/// are embedded once and share a position.
Map tsne(const Dataset& data, const TsneOptions& options, const Context& context);

}  // namespace medoidlab
