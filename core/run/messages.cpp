#include "run/messages.hpp"

#include <algorithm>

namespace medoidlab {

std::string grouped(std::int64_t number) {
  std::string text = std::to_string(number);
  const int sign = number < 0 ? 1 : 0;
  for (auto at = std::ssize(text) - 3; at > sign; at -= 3) text.insert(at, ",");
  return text;
}

std::string counted(std::int64_t count, const std::string& noun) {
  return grouped(count) + " " + noun + (count == 1 ? "" : "s");
}

std::string named_rows(RowSpan rows) {
  const std::size_t shown = std::min<std::size_t>(rows.size(), 5);
  std::string text = rows.size() == 1 ? "row " : "rows ";
  for (std::size_t i = 0; i < shown; ++i) {
    if (i > 0) text += i + 1 == rows.size() ? " and " : ", ";
    text += std::to_string(rows[i] + 1);
  }
  if (shown < rows.size()) text += " and " + grouped(static_cast<std::int64_t>(rows.size() - shown)) + " more";
  return text;
}

std::string named_columns(const std::vector<std::string>& names) {
  constexpr int kShown = 8;
  std::string text = names.size() == 1 ? "the column " : "the columns ";
  for (int i = 0; i < std::min<int>(kShown, std::ssize(names)); ++i) text += (i > 0 ? ", " : "") + in_quotes(names[i]);
  if (names.size() > kShown) text += " and " + grouped(std::ssize(names) - kShown) + " more";
  return text;
}

std::string in_quotes(const std::string& name) { return '"' + name + '"'; }

}  // namespace medoidlab
