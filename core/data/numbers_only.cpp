#include "data/numbers_only.hpp"

#include <vector>

#include "run/messages.hpp"

namespace medoidlab {

void require_numbers(const ScaledTable& table, const std::string& reason) {
  std::vector<std::string> names;
  for (const FittedColumn& column : table.columns) {
    if (column.kind != Kind::quantity || !column.levels.empty()) names.push_back(column.name);
  }
  if (names.empty()) return;
  throw Refusal(reason + ", so it needs numeric columns, and there are categories in " + named_columns(names) +
                ". Use a k-medoids method such as auto, which takes columns of any type.");
}

}  // namespace medoidlab
