#include "values.hpp"

#include <cmath>

namespace medoidlab::bindings {

double number_from(const val& value, const std::string& what) {
  if (!value.isNumber() || !std::isfinite(value.as<double>())) throw Refusal(what + " must be a number.");
  return value.as<double>();
}

int whole_from(const val& value, const std::string& what) {
  const double number = value.isNumber() ? value.as<double>() : kMissing;
  if (number != std::floor(number)) throw Refusal(what + " must be a whole number.");
  if (std::abs(number) > std::numeric_limits<int>::max()) throw Refusal(what + " is too large.");
  return static_cast<int>(number);
}

std::string text_from(const val& value, const std::string& what) {
  if (!value.isString()) throw Refusal(what + " must be text.");
  return value.as<std::string>();
}

std::vector<std::string> texts_from(const val& list) {
  std::vector<std::string> texts(is_given(list) ? list["length"].as<int>() : 0);
  for (int i = 0; i < std::ssize(texts); ++i) texts[i] = text_from(list[i], "Each level");
  return texts;
}

val object(std::initializer_list<std::pair<const char*, val>> fields) {
  val result = val::object();
  for (const auto& [name, value] : fields) result.set(name, value);
  return result;
}

val number_or_null(double number) { return std::isnan(number) ? val::null() : val(number); }

val to_js(const std::vector<std::string>& texts) {
  return list_of(texts, [](const std::string& text) { return text; });
}

val to_js(const std::vector<Note>& notes) {
  return list_of(notes, [](const Note& note) { return object({{"code", val(note.code)}, {"text", val(note.text)}}); });
}

}  // namespace medoidlab::bindings
