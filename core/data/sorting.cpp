#include "data/sorting.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>

namespace medoidlab {
namespace {

struct Entry {
  std::uint64_t key;
  Row row;
};

/// Keys compare as the values do.
std::uint64_t key_of(double value) {
  const auto bits = std::bit_cast<std::uint64_t>(value + 0.0);
  return (bits >> 63) != 0 ? ~bits : bits | (1ULL << 63);
}

/// A stable radix sort on the highest byte in which keys differ, then the same within each bucket. Comparison sorts
/// spend most of their time on mispredicted branches.
void radix_sort(std::span<Entry> entries, std::span<Entry> spare) {
  constexpr std::size_t kInsertionLimit = 32;
  if (entries.size() <= kInsertionLimit) {
    for (std::size_t i = 1; i < entries.size(); ++i) {
      const Entry entry = entries[i];
      std::size_t at = i;
      for (; at > 0 && entries[at - 1].key > entry.key; --at) entries[at] = entries[at - 1];
      entries[at] = entry;
    }
    return;
  }
  std::uint64_t least = entries[0].key;
  std::uint64_t most = least;
  for (const Entry& entry : entries) {
    least = std::min(least, entry.key);
    most = std::max(most, entry.key);
  }
  if (least == most) return;
  const int shift = std::max(0, static_cast<int>(std::bit_width(most - least)) - 8);
  const auto bucket = [&](const Entry& entry) { return static_cast<std::size_t>((entry.key - least) >> shift); };

  std::array<Row, 257> next = {};
  for (const Entry& entry : entries) ++next[bucket(entry) + 1];
  std::partial_sum(next.begin(), next.end(), next.begin());
  for (const Entry& entry : entries) spare[next[bucket(entry)]++] = entry;
  std::copy_n(spare.begin(), entries.size(), entries.begin());
  Row begin = 0;
  for (const Row end : next) {
    if (end - begin > 1) radix_sort(entries.subspan(begin, end - begin), spare);
    begin = end;
  }
}

}  // namespace

Rows sorted_rows(std::span<const double> values) {
  std::vector<Entry> entries;
  entries.reserve(values.size());
  for (Row row = 0; row < std::ssize(values); ++row) {
    if (!std::isnan(values[row])) entries.push_back({key_of(values[row]), row});
  }
  std::vector<Entry> spare(entries.size());
  radix_sort(entries, spare);
  Rows rows(entries.size());
  std::ranges::transform(entries, rows.begin(), &Entry::row);
  return rows;
}

}  // namespace medoidlab
