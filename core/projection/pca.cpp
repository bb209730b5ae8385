#include "projection/pca.hpp"

#include <algorithm>
#include <cmath>

#include "projection/eigenpairs.hpp"

namespace medoidlab {
namespace {

/// How many cells the search for one axis may read. Only a huge table with no clear leading axis meets this limit.
constexpr double kMostCellsRead = 6e8;
constexpr int kFewestSteps = 12;
constexpr Row kCellsPerPiece = 1 << 16;

/// A column less its mean and times a factor, without a copy of it.
struct CentredColumn {
  std::span<const double> values;
  double mean = 0;
  double factor = 1;
  bool has_gaps = false;

  double operator[](Row row) const { return std::isnan(values[row]) ? 0 : (values[row] - mean) * factor; }
};

CentredColumn centred(std::span<const double> values, double weight) {
  const auto present = std::ranges::count_if(values, [](double value) { return !std::isnan(value); });
  CentredColumn column{.values = values, .factor = std::sqrt(weight), .has_gaps = present < std::ssize(values)};
  for (const double value : values) column.mean += std::isnan(value) ? 0 : value / static_cast<double>(present);
  return column;
}

/// The table as a matrix whose cells are at most 1 in size, so that squares neither overflow nor vanish.
class CentredTable {
 public:
  CentredTable(const ScaledTable& table, const Context& context) : rows_(table.rows), context_(context) {
    for (int c = 0; c < table.width(); ++c) {
      if (table.columns[c].kind != Kind::quantity) continue;
      context.checkpoint();
      const CentredColumn& column = columns_.emplace_back(centred(table.values[c], table.columns[c].weight));
      for (Row row = 0; row < rows_; ++row) unit_ = std::max(unit_, std::abs(column[row]));
    }
    for (CentredColumn& column : columns_) column.factor /= unit_ > 0 ? unit_ : 1;
  }

  int width() const { return static_cast<int>(columns_.size()); }
  double unit() const { return unit_; }
  bool has_gaps() const { return std::ranges::any_of(columns_, &CentredColumn::has_gaps); }

  /// Each row's position along `axis`.
  std::vector<double> scores(std::span<const double> axis) const {
    std::vector<double> scores(rows_);
    context_.parallel_for(rows_, std::max(256, kCellsPerPiece / width()), [&](Row begin, Row end) {
      for (int c = 0; c < width(); ++c) {
        const CentredColumn column = columns_[c];
        const double loading = axis[c];
        for (Row row = begin; row < end; ++row) scores[row] += loading * column[row];
      }
    });
    return scores;
  }

  /// For each column, the sum over its cells of `term(cell, row)`.
  template <class Term>
  std::vector<double> column_totals(Term term) const {
    std::vector<double> totals(width());
    context_.parallel_for(width(), std::max(1, kCellsPerPiece / rows_), [&](Row begin, Row end) {
      for (Row c = begin; c < end; ++c) {
        double total = 0;
        for (Row row = 0; row < rows_; ++row) total += term(columns_[c][row], row);
        totals[c] = total;
      }
    });
    return totals;
  }

 private:
  Row rows_;
  const Context& context_;
  std::vector<CentredColumn> columns_;
  double unit_ = 0;
};

}  // namespace

Map pca(const ScaledTable& table, const Context& context) {
  const CentredTable matrix(table, context);
  if (matrix.width() == 0) throw Refusal("PCA needs numeric or ordinal columns, and none is in use. Choose MDS.");

  const double cells = static_cast<double>(table.rows) * matrix.width();
  const auto steps = static_cast<int>(std::clamp<double>(kMostCellsRead / cells, kFewestSteps, kMostLanczosSteps));
  int products = 0;
  const auto times_covariance = [&](std::span<const double> axis) {
    context.progress("Finding the map's axes", products++ / (2.0 * std::min(steps, matrix.width())));
    const std::vector<double> scores = matrix.scores(axis);
    return matrix.column_totals([&](double cell, Row row) { return cell * scores[row]; });
  };
  const auto pairs = leading_eigenpairs(matrix.width(), times_covariance, steps);

  Map map;
  for (int axis = 0; axis < 2; ++axis) {
    map.positions[axis] = matrix.scores(pairs[axis].vector);
    for (double& score : map.positions[axis]) score *= matrix.unit();
  }
  const std::vector<double> squares = matrix.column_totals([](double cell, Row) { return cell * cell; });
  const double total = std::accumulate(squares.begin(), squares.end(), 0.0);
  if (total > 0) map.explained = {pairs[0].value / total, pairs[1].value / total};

  if (const int left_out = table.width() - matrix.width(); left_out > 0) {
    map.notes.push_back({"categories-left-out",
                         "PCA leaves out " + counted(left_out, "column") + " of categories. MDS uses every column."});
  }
  if (matrix.has_gaps()) map.notes.push_back({"gaps-filled", "PCA takes a missing cell to be its column's mean."});
  return map;
}

}  // namespace medoidlab
