#include "support/tables.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace medoidlab::testing {

Table numeric_table(const std::vector<std::vector<double>>& columns) {
  Table table{.rows = static_cast<Row>(columns.front().size())};
  for (const auto& values : columns) {
    table.columns.push_back({.name = "x" + std::to_string(table.columns.size() + 1), .values = values});
  }
  return table;
}

Table random_table(const Shape& shape, std::uint64_t seed) {
  Random random(seed);
  Table table{.rows = shape.rows};
  const auto add = [&](int count, ColumnType type, const std::vector<std::string>& levels) {
    for (int i = 0; i < count; ++i) {
      Column column{.name = "x" + std::to_string(table.columns.size() + 1), .type = type, .levels = levels};
      if (shape.weighted) column.weight = 0.5 + 2 * random.uniform();
      const auto choices = static_cast<Row>(levels.size());
      std::vector<double> typical(shape.groups);
      for (double& value : typical) value = choices > 0 ? random.below(choices) : 8 * random.uniform();
      for (Row row = 0; row < shape.rows; ++row) {
        double value = typical[row % shape.groups];
        if (choices == 0) value += random.normal();
        if (choices > 0 && random.uniform() < 0.4) value = random.below(choices);
        if (shape.coarse) value = std::round(value);
        column.values.push_back(random.uniform() < shape.gaps ? kMissing : value);
      }
      table.columns.push_back(column);
    }
  };
  add(shape.numeric, ColumnType::numeric, {});
  add(shape.ordinal, ColumnType::ordinal, {"low", "middle", "high", "top"});
  add(shape.nominal, ColumnType::nominal, {"blue", "green", "red"});
  add(shape.asymmetric, ColumnType::asymmetric_binary, {"no", "yes"});
  return table;
}

Dataset prepared(const Table& table, const Preparation& preparation) { return prepare(table, preparation, Context()); }

Result run(const Table& table, const Settings& settings, const ContextOptions& options) {
  const Context context(options);
  return cluster(prepare(table, with_defaults(settings).preparation, context), settings, context);
}

double naive_cost(const Dissimilarity& distance, RowSpan medoids) {
  double cost = 0;
  for (Row row = 0; row < distance.size(); ++row) {
    double nearest = kInfinity;
    for (const Row medoid : medoids) nearest = std::min(nearest, distance(medoid, row));
    cost += nearest;
  }
  return cost;
}

bool same_partition(LabelSpan a, LabelSpan b) {
  if (a.size() != b.size()) return false;
  std::map<int, int> forward;
  std::map<int, int> backward;
  for (std::size_t i = 0; i < a.size(); ++i) {
    if (forward.try_emplace(a[i], b[i]).first->second != b[i]) return false;
    if (backward.try_emplace(b[i], a[i]).first->second != a[i]) return false;
  }
  return true;
}

}  // namespace medoidlab::testing
