#include "data/scaled_table.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdlib>

#include "run/random.hpp"

namespace medoidlab {
namespace {

std::vector<double> level_numbers(const std::vector<std::string>& levels) {
  Rows sorted = all_rows(static_cast<Row>(levels.size()));
  std::ranges::sort(sorted, [&](Row a, Row b) { return levels[a] < levels[b]; });
  std::vector<double> numbers(levels.size());
  for (Row position = 0; position < std::ssize(sorted); ++position) {
    const std::string& level = levels[sorted[position]];
    char* end = nullptr;
    const double number = std::strtod(level.c_str(), &end);
    const bool is_number = !level.empty() && *end == '\0' && std::abs(number) <= kLargestValue;
    numbers[sorted[position]] = is_number ? number : position;
  }
  return numbers;
}

}  // namespace

double FittedColumn::scale(double cell) const {
  if (kind != Kind::quantity) return cell;
  return scaling(levels.empty() ? cell : cell + 1);
}

ScaledTable ScaledTable::subset(RowSpan picked) const {
  ScaledTable part{.rows = static_cast<Row>(picked.size()), .columns = columns};
  for (const auto& column : values) part.values.push_back(gather(column, picked));
  return part;
}

std::vector<double> ScaledTable::row_major(RowSpan picked) const {
  std::vector<double> cells;
  cells.reserve(picked.size() * columns.size());
  for (const Row row : picked) {
    for (const auto& column : values) cells.push_back(column[row]);
  }
  return cells;
}

std::vector<int> ScaledTable::gaps() const {
  std::vector<int> counts(rows);
  for (const auto& column : values) {
    for (Row row = 0; row < rows; ++row) counts[row] += std::isnan(column[row]) ? 1 : 0;
  }
  return counts;
}

std::vector<double> ScaledTable::as_numbers(int column) const {
  std::vector<double> cells = values[column];
  if (columns[column].kind == Kind::quantity || columns[column].levels.empty()) return cells;
  const std::vector<double> numbers = level_numbers(columns[column].levels);
  for (double& cell : cells) {
    if (!std::isnan(cell)) cell = numbers[static_cast<int>(cell)];
  }
  return cells;
}

bool ScaledTable::same_cells(Row a, Row b) const {
  return std::ranges::all_of(values, [&](const auto& column) {
    return column[a] == column[b] || (std::isnan(column[a]) && std::isnan(column[b]));
  });
}

std::vector<std::uint64_t> row_hashes(const ScaledTable& table) {
  std::vector<std::uint64_t> hashes(table.rows);
  for (int column = 0; column < table.width(); ++column) {
    const std::vector<double> cells = table.as_numbers(column);
    for (Row row = 0; row < table.rows; ++row) {
      // Adding 0 turns -0 into 0.
      const auto bits = std::isnan(cells[row]) ? 1 : std::bit_cast<std::uint64_t>(cells[row] + 0.0);
      hashes[row] = mix_bits(hashes[row] + 0x9e3779b97f4a7c15ULL + mix_bits(bits));
    }
  }
  return hashes;
}

Rows first_duplicates(const ScaledTable& table) {
  const std::vector<std::uint64_t> hashes = row_hashes(table);
  Rows slots(std::bit_ceil(2 * hashes.size() + 1), kNoRow);
  const std::size_t mask = slots.size() - 1;
  Rows first(table.rows);
  for (Row row = 0; row < table.rows; ++row) {
    const auto matches = [&](Row other) { return hashes[other] == hashes[row] && table.same_cells(other, row); };
    std::size_t slot = hashes[row] & mask;
    while (slots[slot] != kNoRow && !matches(slots[slot])) slot = (slot + 1) & mask;
    if (slots[slot] == kNoRow) slots[slot] = row;
    first[row] = slots[slot];
  }
  return first;
}

}  // namespace medoidlab
