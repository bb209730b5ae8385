#pragma once

#include <emscripten/val.h>

#include <string>

#include "run/context.hpp"

namespace medoidlab::bindings {

using emscripten::val;

/// Takes the request that the facade's `engine.call` was given, and options that hold its threads and hooks.
using Call = val (*)(const val& request, const ContextOptions& options);

/// Offers a call to the facade. Use it inside `EMSCRIPTEN_BINDINGS`.
void export_call(const std::string& name, Call call);

}  // namespace medoidlab::bindings
