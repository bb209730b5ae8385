#pragma once

#include <string>
#include <vector>

#include "data/scaling.hpp"
#include "distance/formula.hpp"
#include "run/messages.hpp"

namespace medoidlab {

template <class Value>
struct Choice {
  Value value;
  std::string name;
  std::string title;
  std::string summary;
};

const std::vector<Choice<Scale>>& scales();
const std::vector<Choice<Distance>>& distances();

/// The entry with this name. `what` is the word for such an entry in the refusal, which lists the names.
template <class Entry>
const Entry& find_named(const std::vector<Entry>& entries, const std::string& name, const std::string& what) {
  std::string names;
  for (const Entry& entry : entries) {
    if (entry.name == name) return entry;
    names += (names.empty() ? "" : ", ") + entry.name;
  }
  throw Refusal("There is no " + what + " called " + in_quotes(name) + ". Choose from: " + names + ".");
}

template <class Value>
const std::string& name_of(const std::vector<Choice<Value>>& choices, Value value) {
  for (const auto& choice : choices) {
    if (choice.value == value) return choice.name;
  }
  throw std::logic_error("a value is missing from its list of choices");
}

}  // namespace medoidlab
