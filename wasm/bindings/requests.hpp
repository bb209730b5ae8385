#pragma once

#include <vector>

#include "catalogue/cluster.hpp"
#include "values.hpp"

/// The facade's tables and settings as the core's types, and the core's rows as the user's.
namespace medoidlab::bindings {

Column column_from(const val& column);
/// The feature columns, the excluded rows and the matrix.
Table table_from(const val& table);

Preparation preparation_from(const val& settings);
/// With every default filled in.
Settings settings_from(const val& settings);
/// `options` with the seed of these settings.
ContextOptions seeded(ContextOptions options, const val& settings);

/// Prepares `request.table` under `request.settings`, with the defaults of the method that they name.
Dataset dataset_from(const val& request, const Context& context);

/// One value for each row of the user's table, `absent` where a row was left out. `gather` by `source_rows` undoes it.
template <class Number>
val per_user_row(const val& table, const Dataset& data, const std::vector<Number>& values, Number absent) {
  std::vector<Number> spread(table["rows"].as<int>(), absent);
  for (Row row = 0; row < data.size(); ++row) spread[data.source_rows[row]] = values[row];
  return typed_array(spread);
}

}  // namespace medoidlab::bindings
