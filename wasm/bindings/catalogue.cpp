#include <emscripten/bind.h>

#include "calls.hpp"
#include "catalogue/choices.hpp"
#include "catalogue/method.hpp"
#include "values.hpp"

namespace medoidlab::bindings {
namespace {

constexpr auto choice_to_js = [](const auto& choice) {
  return object({{"name", val(choice.name)}, {"title", val(choice.title)}, {"summary", val(choice.summary)}});
};

val parameter_to_js(const Parameter& parameter) {
  val result = choice_to_js(parameter);
  result.set("initial", parameter.initial);
  result.set("min", parameter.min);
  result.set("max", parameter.max);
  result.set("whole", parameter.whole);
  return result;
}

val method_to_js(const Method& method) {
  constexpr const char* kFamilies[] = {"medoids", "means", "hierarchy"};
  constexpr const char* kInputs[] = {"distances", "columns", "numbers"};
  val result = choice_to_js(method);
  result.set("family", val(kFamilies[static_cast<int>(method.family)]));
  result.set("citation", method.citation);
  result.set("parameters", list_of(method.parameters, parameter_to_js));
  result.set("random", method.random);
  result.set("takesStart", method.takes_start);
  result.set("takes", val(kInputs[static_cast<int>(method.takes)]));
  result.set("defaultDistance", name_of(distances(), method.default_distance));
  return result;
}

val catalogue(const val& /*request*/, const ContextOptions& /*options*/) {
  return object({{"methods", list_of(methods(), method_to_js)},
                 {"scales", list_of(scales(), choice_to_js)},
                 {"distances", list_of(distances(), choice_to_js)},
                 {"maxK", val(kMostClusters)}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(catalogue) { export_call("catalogue", catalogue); }

}  // namespace medoidlab::bindings
