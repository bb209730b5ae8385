#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "data/scaled_table.hpp"
#include "distance/dissimilarity.hpp"
#include "distance/formula.hpp"
#include "run/messages.hpp"

namespace medoidlab {

struct Preparation {
  std::optional<Scale> scale = {};
  double factor = 1;
  std::optional<Distance> distance = {};
  bool drop_incomplete = false;
};

/// Fills in the scale and the distance. `usual` applies when neither is given; otherwise `z` or `euclidean` does.
Preparation with_defaults(Preparation preparation, Distance usual = Distance::gower);

/// A table made ready: unusable rows and columns left out, the rest scaled and measurable. Copies share their data.
struct Dataset {
  /// Each row's position in the user's table.
  Rows source_rows = {};
  /// Null when the user gave a distance matrix.
  std::shared_ptr<const ScaledTable> table = {};
  Formula formula = {};
  std::shared_ptr<const Dissimilarity> distance = {};
  std::vector<Note> notes = {};

  Row size() const { return distance->size(); }
  /// The position of each of these rows of the user's table; `kNoRow` for one that was left out.
  Rows positions_of(RowSpan user_rows) const;
  /// These rows in this order, with the scaling as fitted.
  Dataset subset(RowSpan rows, const Context& context) const;
  /// With all distances stored, if that is small and faster for work that reads each of them this many times.
  Dataset stored_if_faster(double readings, const Context& context) const;
};

/// Refuses a table that cannot be clustered, saying why.
Dataset prepare(Table table, const Preparation& preparation, const Context& context);

}  // namespace medoidlab
