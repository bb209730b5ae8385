#include "validity/contingency.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_map>
#include <utility>

namespace medoidlab {

Classes classes_of(std::span<const double> values) {
  Classes classes{.labels = Labels(values.size(), -1), .values = {}};
  std::unordered_map<double, int> numbers;
  for (const double value : values) {
    if (!std::isnan(value) && numbers.try_emplace(value, 0).second) classes.values.push_back(value);
  }
  std::ranges::sort(classes.values);
  for (int i = 0; i < classes.count(); ++i) numbers[classes.values[i]] = i;
  for (std::size_t row = 0; row < values.size(); ++row) {
    if (!std::isnan(values[row])) classes.labels[row] = numbers[values[row]];
  }
  return classes;
}

Contingency cross_tabulate(LabelSpan labels, int k, LabelSpan groups, int group_count) {
  std::vector<Labels> groups_met(k);
  for (std::size_t row = 0; row < labels.size(); ++row) {
    if (labels[row] >= 0 && groups[row] >= 0) groups_met[labels[row]].push_back(groups[row]);
  }

  Contingency table{.cells = {}, .cluster_sizes = {}, .class_sizes = std::vector<Row>(group_count)};
  std::vector<Row> counts(group_count);
  for (const Labels& met : groups_met) {
    std::vector<Contingency::Cell>& cells = table.cells.emplace_back();
    for (const int group : met) {
      if (counts[group]++ == 0) cells.push_back({group, 0});
    }
    for (auto& [group, count] : cells) {
      count = std::exchange(counts[group], 0);
      table.class_sizes[group] += count;
    }
    table.cluster_sizes.push_back(static_cast<Row>(met.size()));
    table.rows += table.cluster_sizes.back();
  }
  return table;
}

}  // namespace medoidlab
