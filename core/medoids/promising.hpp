#pragma once

#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "run/context.hpp"

namespace medoidlab {

/// Given a candidate's position and the least cost found so far, its cost; or infinity if that is sure to be higher.
using PriceCandidate = std::function<double(Row position, double best)>;

/// Prices candidates from the lowest floor up, on all threads, until none that is left could match the best. No cost is
/// below its floor. Returns each candidate's cost, infinite for those that were ruled out.
std::vector<double> price_promising(std::span<const double> floors, const PriceCandidate& price, std::string_view stage,
                                    const Context& context);

/// The positions whose cost ties with the least, in rising order. Empty if no cost is finite.
Rows cheapest(std::span<const double> costs);

}  // namespace medoidlab
