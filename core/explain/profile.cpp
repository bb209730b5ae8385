#include "explain/profile.hpp"

#include <algorithm>
#include <functional>

namespace medoidlab {
namespace {

/// Columns × clusters that are described in full.
constexpr int kMostCells = 20'000;
constexpr int kMostColumns = 300;

}  // namespace

std::vector<ColumnProfile> profile_table(const Table& table, LabelSpan labels, int k, const Context& context) {
  const auto width = static_cast<int>(table.columns.size());
  const int detailed = std::min(kMostColumns, kMostCells / k);
  const auto profile_of = [&](int column) {
    ColumnProfile profile = profile_column(table.columns[column], labels, k);
    profile.column = column;
    return profile;
  };

  std::vector<ColumnProfile> profiles(width);
  const auto rank = [&](int column, int) {
    ColumnProfile& profile = profiles[column] = profile_of(column);
    if (width > detailed) profile = {.column = column, .separation = profile.separation};
  };
  context.parallel_for(width, 1, rank, "Describing the clusters");
  std::ranges::stable_sort(profiles, std::greater(), &ColumnProfile::separation);
  if (width > detailed) {
    context.parallel_for(detailed, 1, [&](int i, int) { profiles[i] = profile_of(profiles[i].column); });
  }
  return profiles;
}

}  // namespace medoidlab
