#include "calls.hpp"

#include <emscripten/bind.h>

#include <map>
#include <new>

#include "values.hpp"

namespace medoidlab::bindings {
namespace {

std::map<std::string, Call>& calls() {
  static std::map<std::string, Call> all;
  return all;
}

/// The one place where C++ exceptions end: the facade turns the outcome into a value or an error.
val dispatch(const std::string& name, const val& request, int threads, const val& poll) {
  const ContextOptions options{.threads = threads, .poll = [&](std::string_view stage, double fraction) {
                                 return poll(std::string(stage), fraction).as<bool>();
                               }};
  const auto refusal = [](const std::string& message) { return object({{"refusal", val(message)}}); };
  const std::string too_large = "There is not enough memory for this. Use fewer rows or columns, or the method auto.";
  try {
    return object({{"value", calls().at(name)(request, options)}});
  } catch (const Refusal& error) {
    return refusal(error.what());
  } catch (const Cancelled&) {
    return object({{"cancelled", val(true)}});
  } catch (const std::bad_alloc&) {
    return refusal(too_large);
  } catch (const std::length_error&) {
    return refusal(too_large);
  } catch (const std::exception& error) {
    return refusal("The engine failed in " + name + " (" + error.what() + "). This is a fault in Medoid Lab.");
  }
}

}  // namespace

void export_call(const std::string& name, Call call) { calls()[name] = call; }

EMSCRIPTEN_BINDINGS(calls) { emscripten::function("call", dispatch); }

}  // namespace medoidlab::bindings
