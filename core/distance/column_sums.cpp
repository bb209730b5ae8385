#include "distance/column_sums.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "data/sorting.hpp"

namespace medoidlab {

/// Which totals are wanted: to each row's own cluster, or to `count` clusters from `first` on.
struct ColumnSums::Query {
  LabelSpan labels;
  int first;
  int count;
  bool own_only;

  int width() const { return own_only ? 1 : count; }
  /// The row's cluster among those wanted; `count`, a spare place, if it is not one of them.
  int place(Row row) const { return static_cast<int>(std::min<unsigned>(labels[row] - first, count)); }

  /// Adds `total(place)` to each total that the row wants.
  template <class Total>
  void add(Row row, std::vector<double>& totals, Total total) const {
    if (own_only) {
      totals[row] += total(labels[row]);
      return;
    }
    double* wanted = &totals[static_cast<std::size_t>(row) * count];
    for (int place = 0; place < count; ++place) wanted[place] += total(place);
  }
};

namespace {

/// What one unit of difference adds to the distance between two rows with these patterns of cells.
struct Shares {
  double quantity = 0;
  double category = 0;
  bool disjoint = false;
};

Shares shares_between(const std::vector<bool>& a, const std::vector<bool>& b, const ScaledTable& table,
                      Distance distance) {
  double whole[2] = {0, 0};
  double shared[2] = {0, 0};
  for (int column = 0; column < table.width(); ++column) {
    const int part = table.columns[column].kind == Kind::quantity ? 0 : 1;
    whole[part] += table.columns[column].weight;
    if (a[column] && b[column]) shared[part] += table.columns[column].weight;
  }
  const double all_shared = shared[0] + shared[1];
  if (all_shared == 0) return {.disjoint = true};
  if (distance != Distance::manhattan) return {1 / all_shared, 1 / all_shared};
  return {shared[0] > 0 ? whole[0] / shared[0] : 0, shared[1] > 0 ? whole[1] / shared[1] : 0};
}

}  // namespace

std::unique_ptr<const ColumnSums> ColumnSums::make(const ScaledTable& table, Formula formula, const Context& context) {
  const auto has = [&](Kind kind) { return std::ranges::count(table.columns, kind, &FittedColumn::kind) > 0; };
  const Distance distance = formula.distance;
  const bool adds_columns =
      distance == Distance::gower || distance == Distance::manhattan || distance == Distance::matching;
  if (!adds_columns || has(Kind::presence)) return nullptr;

  std::unique_ptr<ColumnSums> sums(new ColumnSums(table, formula));
  if (!sums->find_patterns()) return nullptr;
  sums->sorted_.resize(table.width());
  context.parallel_for(table.width(), 1 + 2000 / table.rows, [&](int begin, int end) {
    for (int column = begin; column < end; ++column) sums->sort_column(column);
  });
  return sums;
}

bool ColumnSums::is_coded(int column) const {
  return table_.columns[column].kind == Kind::category && !table_.columns[column].levels.empty() &&
         table_.columns[column].levels.size() <= 256;
}

void ColumnSums::sort_column(int column) {
  if (is_coded(column)) return;
  const FittedColumn& fitted = table_.columns[column];
  const double multiplier = fitted.kind == Kind::quantity ? fitted.weight : 1;
  const std::vector<double>& cells = table_.values[column];
  std::vector<Cell>& sorted = sorted_[column];
  sorted.reserve(cells.size());
  for (const Row row : sorted_rows(cells)) sorted.push_back({cells[row] * multiplier, row});
}

bool ColumnSums::find_patterns() {
  // Each pattern costs a sweep of the whole table, about as much as a hundred distances for each row.
  const int most_patterns = 1 + table_.rows / 200;
  const std::vector<int> gaps = table_.gaps();
  std::vector<bool> present(table_.width(), true);
  std::map<std::vector<bool>, int> numbers{{present, 0}};
  patterns_.push_back({present, {}});
  pattern_of_.resize(table_.rows);
  for (Row row = 0; row < table_.rows; ++row) {
    if (gaps[row] > 0) {
      for (int column = 0; column < table_.width(); ++column) present[column] = !std::isnan(table_.values[column][row]);
      const auto [entry, is_new] = numbers.try_emplace(present, static_cast<int>(patterns_.size()));
      if (is_new) patterns_.push_back({present, {}});
      if (std::ssize(patterns_) > most_patterns) return false;
      pattern_of_[row] = entry->second;
    }
    patterns_[pattern_of_[row]].rows.push_back(row);
  }
  return true;
}

std::vector<double> ColumnSums::within(LabelSpan labels, int k, const Context& context) const {
  return totals({labels, 0, k, true}, context);
}

std::vector<double> ColumnSums::across(LabelSpan labels, int first, int count, const Context& context) const {
  return totals({labels, first, count, false}, context);
}

std::vector<double> ColumnSums::totals(const Query& query, const Context& context) const {
  std::vector<double> totals(static_cast<std::size_t>(table_.rows) * query.width());
  // Each pattern writes to its own rows only.
  context.parallel_for(static_cast<int>(patterns_.size()), 1, [&](int pattern, int /*end*/) {
    if (patterns_[pattern].rows.empty()) return;
    std::vector<double> quantity_shares;
    std::vector<double> category_shares;
    std::vector<double> strangers(query.count + 1);
    for (const Pattern& other : patterns_) {
      const Shares shares = shares_between(patterns_[pattern].present, other.present, table_, formula_.distance);
      quantity_shares.push_back(shares.quantity);
      category_shares.push_back(shares.category);
      if (!shares.disjoint) continue;
      for (const Row row : other.rows) strangers[query.place(row)] += formula_.gap_distance;
    }
    for (const Row row : patterns_[pattern].rows) query.add(row, totals, [&](int place) { return strangers[place]; });
    for (int column = 0; column < table_.width(); ++column) {
      if (!patterns_[pattern].present[column]) continue;
      context.checkpoint();
      if (table_.columns[column].kind == Kind::quantity) {
        add_quantity(column, pattern, quantity_shares, query, totals);
      } else if (is_coded(column)) {
        add_coded_category(column, pattern, category_shares, query, totals);
      } else {
        add_category(column, pattern, category_shares, query, totals);
      }
    }
  });
  return totals;
}

void ColumnSums::add_quantity(int column, int pattern, std::span<const double> shares, const Query& query,
                              std::vector<double>& totals) const {
  // The members of a cluster that a sweep has passed. Only terms of one sign are added, so nothing cancels.
  struct Passed {
    double weight = 0;
    double total = 0;
    double last = 0;

    double total_at(double value) const { return total + weight * std::abs(value - last); }
  };
  const bool has_gaps = patterns_.size() > 1;
  const auto sweep = [&](auto cell, const auto& end) {
    std::vector<Passed> passed(query.count + 1);
    for (; cell != end; ++cell) {
      const double value = cell->value;
      const int its_pattern = has_gaps ? pattern_of_[cell->row] : 0;
      if (its_pattern == pattern)
        query.add(cell->row, totals, [&](int place) { return passed[place].total_at(value); });
      Passed& own = passed[query.place(cell->row)];
      own = {own.weight + shares[its_pattern], own.total_at(value), value};
    }
  };
  sweep(sorted_[column].begin(), sorted_[column].end());
  sweep(sorted_[column].rbegin(), sorted_[column].rend());
}

void ColumnSums::add_coded_category(int column, int pattern, std::span<const double> shares, const Query& query,
                                    std::vector<double>& totals) const {
  const std::vector<double>& cells = table_.values[column];
  const int places = query.count + 1;
  std::vector<double> all(places);
  std::vector<double> alike(table_.columns[column].levels.size() * places);
  for (Row row = 0; row < table_.rows; ++row) {
    if (std::isnan(cells[row])) continue;
    alike[static_cast<int>(cells[row]) * places + query.place(row)] += shares[pattern_of_[row]];
  }
  for (std::size_t i = 0; i < alike.size(); ++i) all[i % places] += alike[i];
  const double weight = table_.columns[column].weight;
  for (const Row row : patterns_[pattern].rows) {
    const double* same = &alike[static_cast<int>(cells[row]) * places];
    query.add(row, totals, [&](int place) { return weight * (all[place] - same[place]); });
  }
}

void ColumnSums::add_category(int column, int pattern, std::span<const double> shares, const Query& query,
                              std::vector<double>& totals) const {
  const std::vector<Cell>& cells = sorted_[column];
  std::vector<double> all(query.count + 1);
  std::vector<double> same(query.count + 1);
  for (const Cell& cell : cells) all[query.place(cell.row)] += shares[pattern_of_[cell.row]];
  const double weight = table_.columns[column].weight;
  for (auto first = cells.begin(); first != cells.end();) {
    const std::span run(first, std::find_if(first, cells.end(), [&](Cell cell) { return cell.value != first->value; }));
    for (const Cell& cell : run) same[query.place(cell.row)] += shares[pattern_of_[cell.row]];
    for (const Cell& cell : run) {
      if (pattern_of_[cell.row] != pattern) continue;
      query.add(cell.row, totals, [&](int place) { return weight * (all[place] - same[place]); });
    }
    for (const Cell& cell : run) same[query.place(cell.row)] = 0;
    first += std::ssize(run);
  }
}

}  // namespace medoidlab
