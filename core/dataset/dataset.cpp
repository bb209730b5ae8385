#include "dataset/dataset.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "dataset/checks.hpp"
#include "dataset/gaps.hpp"
#include "dataset/selection.hpp"
#include "distance/computed.hpp"
#include "distance/stored.hpp"

namespace medoidlab {
namespace {

Kind kind_of(ColumnType type, Distance distance) {
  if (distance == Distance::matching) return Kind::category;
  if (type == ColumnType::numeric || type == ColumnType::ordinal) return Kind::quantity;
  return type == ColumnType::asymmetric_binary && distance == Distance::gower ? Kind::presence : Kind::category;
}

/// Scales the column's values in place.
FittedColumn fit_column(Column& column, const Preparation& preparation) {
  FittedColumn fitted{
      .name = column.name, .kind = kind_of(column.type, *preparation.distance), .weight = column.weight};
  if (column.type != ColumnType::numeric) fitted.levels = std::move(column.levels);
  if (fitted.kind != Kind::quantity) return fitted;
  if (column.type == ColumnType::ordinal) {
    for (double& value : column.values) value += 1;
  }
  fitted.scaling = fit_scaling(column.values, *preparation.scale, preparation.factor);
  fitted.scaling.apply(column.values);
  return fitted;
}

/// Whether nine tenths of the values, which run from 0 to 1, lie within a tenth of that range and ranks would help.
bool is_squashed(std::span<const double> values) {
  constexpr int kBins = 100;
  std::array<int, kBins + 1> counts = {};
  int present = 0;
  bool has_middle = false;
  for (const double value : values) {
    if (std::isnan(value)) continue;
    ++counts[std::clamp(static_cast<int>(value * kBins), 0, kBins)];
    ++present;
    has_middle |= value > 0 && value < 1;
  }
  for (auto first = counts.begin(); has_middle && first + kBins / 10 <= counts.end(); ++first) {
    if (std::accumulate(first, first + kBins / 10, 0) >= 0.9 * present) return true;
  }
  return false;
}

void note_scaling(const ScaledTable& table, const Preparation& preparation, std::vector<Note>& notes) {
  const bool by_range = preparation.distance == Distance::gower && preparation.scale == Scale::minmax;
  std::vector<std::string> squashed;
  std::vector<std::string> fell_back;
  for (int column = 0; column < table.width(); ++column) {
    const FittedColumn& fitted = table.columns[column];
    if (fitted.kind != Kind::quantity) continue;
    if (fitted.scaling.fell_back) fell_back.push_back(fitted.name);
    if (by_range && fitted.levels.empty() && is_squashed(table.values[column])) squashed.push_back(fitted.name);
  }
  if (!fell_back.empty()) {
    notes.push_back({"zero-divisor", "This scaling would divide " + named_columns(fell_back) +
                                         " by zero, so the range is used instead."});
  }
  if (!squashed.empty()) {
    notes.push_back({"squashed-column", "A few extreme values squash the range of " + named_columns(squashed) +
                                            ", so most rows look alike there. Rank scaling with Gower's distance "
                                            "spreads them out."});
  }
}

Dataset prepare_matrix(Table table, const Context& context) {
  Dataset data{.source_rows = included_rows(table)};
  check_matrix(table, data.source_rows);
  data.distance = stored_distances(std::move(table.matrix), table.rows, false);
  if (std::ssize(data.source_rows) < table.rows) data.distance = store(*data.distance, data.source_rows, context);
  return data;
}

}  // namespace

Preparation with_defaults(Preparation preparation, Distance usual) {
  if (!(preparation.factor >= 1e-6 && preparation.factor <= 1e6)) {
    throw Refusal("The scaling factor must be a number from 0.000001 to 1,000,000.");
  }
  if (!preparation.distance) preparation.distance = preparation.scale ? Distance::euclidean : usual;
  if (preparation.distance == Distance::gower) {
    // Dividing by the range cancels every linear scaling.
    if (preparation.scale != Scale::rank) preparation.scale = Scale::minmax;
    preparation.factor = 1;
  }
  if (preparation.distance == Distance::matching) preparation.scale = Scale::none;
  if (!preparation.scale) preparation.scale = Scale::z;
  return preparation;
}

Dataset prepare(Table table, const Preparation& preparation, const Context& context) {
  if (!table.matrix.empty()) return prepare_matrix(std::move(table), context);
  const Preparation chosen = with_defaults(preparation);
  Dataset data{.formula = {*chosen.distance}};
  data.source_rows = keep_usable(table, chosen.drop_incomplete, data.notes);

  const auto width = static_cast<int>(table.columns.size());
  auto scaled = std::make_shared<ScaledTable>(ScaledTable{.rows = table.rows});
  scaled->columns.resize(width);
  scaled->values.resize(width);
  context.parallel_for(width, 1 + 5000 / table.rows, [&](int begin, int end) {
    for (int column = begin; column < end; ++column) {
      scaled->columns[column] = fit_column(table.columns[column], chosen);
      scaled->values[column] = std::move(table.columns[column].values);
    }
  });
  note_scaling(*scaled, chosen, data.notes);

  if (std::ranges::max(scaled->gaps()) > 0) {
    data.formula.gap_distance = typical_distance(*scaled, data.formula.distance);
    if (const auto pair = find_disjoint_pair(*scaled)) {
      const Rows rows{data.source_rows[pair->first], data.source_rows[pair->second]};
      data.notes.push_back({"no-shared-column", "Some rows, such as " + named_rows(rows) +
                                                    ", have no column in common. They are given the mean distance."});
    }
  }
  data.table = scaled;
  data.distance = computed_distances(data.table, data.formula);
  return data;
}

Rows Dataset::positions_of(RowSpan user_rows) const {
  if (user_rows.empty()) return {};
  Rows position(std::ranges::max(source_rows) + 1, kNoRow);
  for (Row row = 0; row < size(); ++row) position[source_rows[row]] = row;
  Rows rows;
  for (const Row row : user_rows) rows.push_back(row >= 0 && row < std::ssize(position) ? position[row] : kNoRow);
  return rows;
}

Dataset Dataset::subset(RowSpan rows, const Context& context) const {
  Dataset part{.source_rows = gather(source_rows, rows), .formula = formula};
  if (table) part.table = std::make_shared<ScaledTable>(table->subset(rows));
  part.distance = table ? computed_distances(part.table, formula) : store(*distance, rows, context);
  return part;
}

Dataset Dataset::stored_if_faster(double readings, const Context& context) const {
  // While the matrix fits the processor's cache, reading beats any formula. Past that it beats only wide tables.
  constexpr Row kCachedRows = 600;
  constexpr Row kMostRows = 3000;
  constexpr int kWide = 200;
  const bool pays = size() <= kCachedRows ? distance->effort() > 4 : size() <= kMostRows && distance->effort() > kWide;
  Dataset data = *this;
  if (pays && readings >= 2) data.distance = store(*distance, all_rows(size()), context);
  return data;
}

}  // namespace medoidlab
