#pragma once

#include <cstdint>

namespace medoidlab {

/// A count of distances read, roughly a nanosecond each. Unlike time, it is the same on every machine.
using Work = std::int64_t;

}  // namespace medoidlab
