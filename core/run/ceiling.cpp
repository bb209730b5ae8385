#include "run/ceiling.hpp"

#include <cmath>
#include <cstdint>

#include "run/messages.hpp"

namespace medoidlab {
namespace {

constexpr double kMostBytes = 2e9;

/// Rounded up, so that a need just past the limit does not read as the limit itself.
std::string gigabytes(double bytes) {
  const auto tenths = static_cast<std::int64_t>(std::ceil(bytes / 1e8));
  return grouped(tenths / 10) + (tenths % 10 == 0 ? "" : "." + std::to_string(tenths % 10)) + " GB";
}

}  // namespace

void require_memory(const std::string& method, Row rows, double bytes, const std::string& instead) {
  if (bytes <= kMostBytes) return;
  throw Refusal(method + " could need " + gigabytes(bytes) + " of memory for " + counted(rows, "row") +
                ", and the limit is " + gigabytes(kMostBytes) + ". " + instead);
}

void require_rows(const std::string& method, Row rows, Row most, const std::string& instead) {
  if (rows <= most) return;
  const double pairs = 0.5 * rows * (rows - 1.0);
  throw Refusal(method + " takes at most " + counted(most, "row") + ", and this table has " + grouped(rows) +
                ": their distances would need " + gigabytes(pairs * sizeof(double)) +
                " of memory, or too long to work out as it goes. " + instead);
}

}  // namespace medoidlab
