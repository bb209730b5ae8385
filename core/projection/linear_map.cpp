#include "projection/linear_map.hpp"

#include <algorithm>
#include <cmath>

#include "projection/faithfulness.hpp"
#include "projection/mds.hpp"
#include "projection/pca.hpp"

namespace medoidlab {
namespace {

/// Well above what rounding leaves of a perfect balance.
constexpr double kBalanced = 1e-6;

/// Positive if the axis mostly rises with the columns. Cubes let the columns that follow it closely decide.
double lean_with_columns(const ScaledTable& table, std::span<const double> axis, const Context& context) {
  return context.parallel_sum(table.width(), 1, [&](Row column, Row) {
    const double r = correlation(table.values[column], axis).value_or(0);
    return r * r * r;
  });
}

/// The position farthest from 0; the first of them where the map is symmetric.
double farthest_out(std::span<const double> axis) {
  double farthest = 0;
  for (const double position : axis) {
    if (std::abs(position) > std::abs(farthest) * (1 + kBalanced)) farthest = position;
  }
  return farthest;
}

}  // namespace

Map linear_map(const Dataset& data, bool by_pca, const Context& context) {
  if (by_pca && !data.table) throw Refusal("PCA needs columns, and a distance matrix has none. Choose MDS.");
  Map map = by_pca ? pca(*data.table, context) : mds(*data.distance, affordable_landmarks(*data.distance), context);
  for (std::vector<double>& axis : map.positions) {
    const double lean = data.table ? lean_with_columns(*data.table, axis, context) : 0;
    if ((std::abs(lean) > kBalanced ? lean : farthest_out(axis)) >= 0) continue;
    for (double& position : axis) position = -position;
  }
  return map;
}

}  // namespace medoidlab
