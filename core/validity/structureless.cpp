#include "validity/structureless.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "data/sorting.hpp"
#include "distance/computed.hpp"
#include "distance/stored.hpp"

namespace medoidlab {
namespace {

/// A random rotation of the rows among themselves. It keeps every covariance, and makes each row a signed blend of
/// hundreds, so that the rows come out as one normal cloud. Unlike a factored covariance matrix it suits any width.
class Blender {
 public:
  Blender(Row rows, Random& random) : pairings_(kRounds, all_rows(rows)) {
    for (Rows& pairing : pairings_) random.shuffle(pairing);
  }

  void apply(std::span<double> values) const {
    constexpr double kHalfRoot = std::numbers::sqrt2 / 2;
    for (const Rows& pairing : pairings_) {
      for (std::size_t i = 0; i + 1 < pairing.size(); i += 2) {
        double& a = values[pairing[i]];
        double& b = values[pairing[i + 1]];
        const double sum = a + b;
        b = (a - b) * kHalfRoot;
        a = sum * kHalfRoot;
      }
    }
  }

 private:
  static constexpr int kRounds = 8;
  std::vector<Rows> pairings_;
};

std::vector<double> centred_ranks(std::span<const double> cells, std::span<const double> sorted) {
  std::vector<double> ranks(cells.size());
  for (std::size_t row = 0; row < cells.size(); ++row) {
    if (std::isnan(cells[row])) continue;
    const auto equal = std::ranges::equal_range(sorted, cells[row]);
    ranks[row] = static_cast<double>((equal.begin() - sorted.begin()) - (sorted.end() - equal.end()));
  }
  return ranks;
}

}  // namespace

Structureless::Structureless(const Dataset& data) : data_(data) {
  for (int column = 0; data.table && column < data.table->width(); ++column) {
    const std::vector<double>& cells = data.table->values[column];
    ColumnModel& model = models_.emplace_back(ColumnModel{.present = sorted_rows(cells)});
    if (data.table->columns[column].kind == Kind::quantity && !model.present.empty()) {
      const std::vector<double> sorted = gather(cells, model.present);
      model.ranks = centred_ranks(cells, sorted);
      model.one_hump.emplace(sorted);
    }
    std::ranges::sort(model.present);
  }
}

Dataset Structureless::with_columns(ScaledTable table) const {
  Dataset copy = data_;
  copy.table = std::make_shared<ScaledTable>(std::move(table));
  copy.distance = computed_distances(copy.table, copy.formula);
  return copy;
}

void Structureless::shuffle_column(ScaledTable& table, int column, Random& random) const {
  const Rows& present = models_[column].present;
  std::vector<double> cells = gather(table.values[column], present);
  random.shuffle(cells);
  for (std::size_t i = 0; i < cells.size(); ++i) table.values[column][present[i]] = cells[i];
}

Dataset Structureless::shuffled(Random& random) const {
  ScaledTable table = *data_.table;
  for (int column = 0; column < table.width(); ++column) shuffle_column(table, column, random);
  return with_columns(std::move(table));
}

Dataset Structureless::smooth(Random& random) const {
  if (!data_.table) return smooth_matrix(random);
  ScaledTable table = *data_.table;
  const Blender blender(table.rows, random);
  for (int column = 0; column < table.width(); ++column) {
    const ColumnModel& model = models_[column];
    if (!model.one_hump) {
      shuffle_column(table, column, random);
      continue;
    }
    std::vector<double> blend = model.ranks;
    blender.apply(blend);
    const Rows order = gather(model.present, sorted_rows(gather(blend, model.present)));
    const std::vector<double> values = model.one_hump->draw(random);
    for (std::size_t i = 0; i < order.size(); ++i) table.values[column][order[i]] = values[i];
  }
  return with_columns(std::move(table));
}

/// Blends the inner products that classical scaling would find, which blends the points without finding them.
Dataset Structureless::smooth_matrix(Random& random) const {
  const Row n = data_.size();
  std::vector<double> matrix(static_cast<std::size_t>(n) * n);
  const auto row_of = [&](Row row) { return std::span(matrix).subspan(static_cast<std::size_t>(row) * n, n); };
  const Blender blender(n, random);
  const auto centre_and_blend_rows = [&] {
    for (Row row = 0; row < n; ++row) {
      const double mean = std::accumulate(row_of(row).begin(), row_of(row).end(), 0.0) / n;
      for (double& cell : row_of(row)) cell -= mean;
      blender.apply(row_of(row));
    }
  };

  for (Row row = 0; row < n; ++row) data_.distance->fill(row, 0, row_of(row));
  for (double& cell : matrix) cell *= -cell / 2;
  centre_and_blend_rows();
  for (Row a = 0; a < n; ++a) {
    for (Row b = 0; b < a; ++b) std::swap(row_of(a)[b], row_of(b)[a]);
  }
  centre_and_blend_rows();
  for (Row a = 0; a < n; ++a) {
    for (Row b = 0; b < a; ++b) {
      row_of(a)[b] = row_of(b)[a] = std::sqrt(std::max(row_of(a)[a] + row_of(b)[b] - 2 * row_of(a)[b], 0.0));
    }
  }
  for (Row row = 0; row < n; ++row) row_of(row)[row] = 0;

  Dataset copy = data_;
  copy.distance = stored_distances(std::move(matrix), n, false);
  return copy;
}

}  // namespace medoidlab
