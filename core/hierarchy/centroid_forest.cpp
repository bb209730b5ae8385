#include "hierarchy/centroid_forest.hpp"

#include <algorithm>
#include <vector>

#include "distance/dissimilarity.hpp"

namespace medoidlab {
namespace {

class CentroidForest final : public Forest {
 public:
  CentroidForest(const ScaledTable& table, Linkage linkage, const Context& context)
      : Forest(table.rows), columns_(table.columns), linkage_(linkage), context_(context), means_(table.values) {
    // Means of values far from 0 would lose the digits that tell them apart.
    for (auto& column : means_) {
      const double origin = column.front();
      for (double& value : column) value -= origin;
    }
  }

 private:
  std::span<const double> measure(Row slot) override {
    line_.resize(slot_count());
    context_.parallel_for(slot_count(), 8 * kBlockRows, [&](Row begin, Row end) {
      for (Row first = begin; first < end; first += kBlockRows) fill(slot, first, std::min(kBlockRows, end - first));
    });
    line_[slot] = kInfinity;
    return line_;
  }

  void fill(Row slot, Row first, Row count) {
    double* const out = &line_[first];
    std::fill_n(out, count, 0.0);
    for (std::size_t column = 0; column < means_.size(); ++column) {
      const double* const means = &means_[column][first];
      const double own = means_[column][slot];
      const double weight = columns_[column].weight;
      for (Row i = 0; i < count; ++i) out[i] += weight * ((means[i] - own) * (means[i] - own));
    }
    if (linkage_ != Linkage::ward) return;
    const double* const size = &sizes()[first];
    const double own = sizes()[slot];
    for (Row i = 0; i < count; ++i) out[i] *= 2 * own * size[i] / (own + size[i]);
  }

  void combine(Row kept, Row emptied) override {
    const double share = sizes()[emptied] / (sizes()[kept] + sizes()[emptied]);
    for (auto& column : means_) column[kept] += share * (column[emptied] - column[kept]);
  }

  void renumber(RowSpan kept) override {
    for (auto& column : means_) column = gather(column, kept);
  }

  std::vector<FittedColumn> columns_;
  Linkage linkage_;
  const Context& context_;
  /// Column by column, for each slot.
  std::vector<std::vector<double>> means_;
  std::vector<double> line_;
};

}  // namespace

std::unique_ptr<Forest> centroid_forest(const ScaledTable& table, Linkage linkage, const Context& context) {
  return std::make_unique<CentroidForest>(table, linkage, context);
}

}  // namespace medoidlab
