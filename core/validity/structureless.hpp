#pragma once

#include <optional>
#include <vector>

#include "dataset/dataset.hpp"
#include "validity/one_hump.hpp"

namespace medoidlab {

/// Makes copies of a dataset that hold no clusters but are otherwise like it. Missing cells stay where they are.
class Structureless {
 public:
  /// The dataset must outlive this.
  explicit Structureless(const Dataset& data);

  /// Each column shuffled by itself. That keeps gaps within a column, and loses all ties between columns. Not for a
  /// distance matrix.
  Dataset shuffled(Random& random) const;

  /// One cloud: quantities keep their correlations but have one hump each, and categories are shuffled. For a
  /// distance matrix, a normal cloud with the same spread in every direction.
  Dataset smooth(Random& random) const;

 private:
  struct ColumnModel {
    /// The rows that have a value.
    Rows present = {};
    /// For quantities: each row's rank, centred on 0, and the distribution that a smooth copy draws from.
    std::vector<double> ranks = {};
    std::optional<OneHump> one_hump = {};
  };

  Dataset with_columns(ScaledTable table) const;
  Dataset smooth_matrix(Random& random) const;
  void shuffle_column(ScaledTable& table, int column, Random& random) const;

  const Dataset& data_;
  std::vector<ColumnModel> models_;
};

}  // namespace medoidlab
