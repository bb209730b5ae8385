#include "dataset/selection.hpp"

#include <algorithm>
#include <cmath>

#include "dataset/checks.hpp"

namespace medoidlab {
namespace {

/// How many different values these rows have in the column, counting no further than 2.
int variety(const Column& column, RowSpan rows) {
  double first = kMissing;
  for (const Row row : rows) {
    const double value = column.values[row];
    if (std::isnan(value)) continue;
    if (std::isnan(first)) first = value;
    if (value != first) return 2;
  }
  return std::isnan(first) ? 0 : 1;
}

/// Removes the columns with exactly this variety.
void drop_columns(Table& table, RowSpan rows, int with_variety, const Note& reason, std::vector<Note>& notes) {
  std::vector<std::string> names;
  std::erase_if(table.columns, [&](const Column& column) {
    if (variety(column, rows) != with_variety) return false;
    names.push_back(column.name);
    return true;
  });
  if (!names.empty()) notes.push_back({reason.code, "Left out " + named_columns(names) + ": " + reason.text});
}

/// Removes the rows that have fewer than `needed` cells.
void drop_rows(const Table& table, Rows& rows, int needed, const std::string& reason, std::vector<Note>& notes) {
  std::vector<int> cells(table.rows);
  for (const Column& column : table.columns) {
    for (Row row = 0; row < table.rows; ++row) cells[row] += std::isnan(column.values[row]) ? 0 : 1;
  }
  Rows dropped;
  std::erase_if(rows, [&](Row row) {
    if (cells[row] < needed) dropped.push_back(row);
    return cells[row] < needed;
  });
  if (dropped.empty()) return;
  notes.push_back({"rows-left-out", "Left out " + counted(std::ssize(dropped), "row") + " " + reason + ": " +
                                        named_rows(dropped) + "."});
}

}  // namespace

Rows included_rows(const Table& table) {
  if (table.rows <= 0) throw Refusal("The table has no rows. It needs one row for each thing to cluster.");
  std::vector<bool> excluded(table.rows);
  for (const Row row : table.excluded) {
    if (row < 0 || row >= table.rows) throw Refusal("There is no " + named_rows({&row, 1}) + " to exclude.");
    excluded[row] = true;
  }
  Rows rows = all_rows(table.rows);
  if (!table.excluded.empty()) std::erase_if(rows, [&](Row row) { return excluded[row]; });
  if (rows.empty()) throw Refusal("Every row is excluded. Bring some back.");
  return rows;
}

Rows keep_usable(Table& table, bool drop_incomplete, std::vector<Note>& notes) {
  Rows rows = included_rows(table);
  std::erase_if(table.columns, [](const Column& column) { return column.weight == 0; });
  if (table.columns.empty()) {
    throw Refusal(
        "There is no usable column: each is a label, a date, the truth, or left out. Make at least one column of "
        "numbers or categories a feature.");
  }
  for (const Column& column : table.columns) check_column(column, table.rows, rows);

  drop_columns(table, rows, 0, {"empty-column", "every cell is missing."}, notes);
  if (drop_incomplete) {
    drop_rows(table, rows, static_cast<int>(table.columns.size()), "with missing cells", notes);
    if (rows.empty()) {
      throw Refusal("Every row has a missing cell. Keep such rows, or leave out the columns with the most gaps.");
    }
  }
  drop_columns(table, rows, 1, {"constant-column", "every row has the same value."}, notes);
  if (table.columns.empty()) {
    throw Refusal(std::string(rows.size() == 1 ? "There is only one row to cluster."
                                               : "There is no usable column: each feature is empty or the same in "
                                                 "every row, so there is only 1 distinct row.") +
                  " Clustering needs rows that differ: add rows, or use other columns.");
  }
  drop_rows(table, rows, 1, "with no usable cell", notes);

  if (std::ssize(rows) < table.rows) {
    for (Column& column : table.columns) column.values = gather(column.values, rows);
  }
  table.rows = static_cast<Row>(rows.size());
  table.excluded.clear();
  return rows;
}

}  // namespace medoidlab
