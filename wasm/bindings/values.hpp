#pragma once

#include <emscripten/val.h>

#include <initializer_list>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "run/messages.hpp"

/// Plain values on their way between JavaScript and C++. Everything is copied: a view of the heap goes stale.
namespace medoidlab::bindings {

using emscripten::val;

inline bool is_given(const val& value) { return !value.isUndefined() && !value.isNull(); }

/// Refuses anything but a finite number. `what` names it in the message.
double number_from(const val& value, const std::string& what);
int whole_from(const val& value, const std::string& what);
std::string text_from(const val& value, const std::string& what);
std::vector<std::string> texts_from(const val& list);

/// From an array or a typed array; empty if none is given.
template <class Number>
std::vector<Number> numbers_from(const val& list) {
  return is_given(list) ? emscripten::convertJSArrayToNumberVector<Number>(list) : std::vector<Number>();
}

val object(std::initializer_list<std::pair<const char*, val>> fields);

/// NaN becomes null.
val number_or_null(double number);

template <class Number>
val typed_array(const std::vector<Number>& numbers) {
  return val(emscripten::typed_memory_view(numbers.size(), numbers.data())).template call<val>("slice");
}

template <class Number>
val plain_array(const std::vector<Number>& numbers) {
  return val::global("Array").call<val>("from", val(emscripten::typed_memory_view(numbers.size(), numbers.data())));
}

template <class Items, class Convert>
val list_of(const Items& items, Convert convert) {
  val list = val::array();
  for (const auto& item : items) list.call<void>("push", val(convert(item)));
  return list;
}

val to_js(const std::vector<std::string>& texts);
val to_js(const std::vector<Note>& notes);

}  // namespace medoidlab::bindings
