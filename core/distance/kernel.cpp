#include "distance/kernel.hpp"

#include <cmath>
#include <type_traits>

namespace medoidlab {
namespace {

using namespace simd;

/// Shared absence gets this weight rather than none: too little to count, but the rows do share a column.
constexpr double kTraceWeight = 1e-30;

template <Distance kDistance, class V>
HWY_INLINE V quantity_term(V x, V y, V weight) {
  const V difference = Sub(y, x);
  if constexpr (kDistance == Distance::euclidean) return Mul(difference, difference);
  if constexpr (kDistance == Distance::canberra) {
    const V size = Add(Abs(x), Abs(y));
    return IfThenZeroElse(Eq(x, y), Mul(weight, Div(Abs(difference), size)));
  }
  return Abs(difference);
}

template <Distance kDistance, class V>
HWY_INLINE V accumulate(V total, V term) {
  return kDistance == Distance::chebyshev ? Max(total, term) : Add(total, term);
}

/// R's rule: a sum over the shared columns stands for all of them.
template <class V>
HWY_INLINE V scaled_up(V sum, V shared_weight, V whole_weight) {
  return IfThenElseZero(Gt(shared_weight, Zero(DFromV<V>())), Mul(sum, Div(whole_weight, shared_weight)));
}

}  // namespace

template <class Number>
Kernel<Number>::Kernel(const Layout& layout, Number shrink, Number slack)
    : layout_(layout), weights_(layout.weights.begin(), layout.weights.end()), shrink_(shrink), slack_(slack) {
  switch (layout.formula.distance) {
    case Distance::gower:
    case Distance::matching:
      fill_ = choose_fill<Distance::gower>();
      break;
    case Distance::euclidean:
      fill_ = choose_fill<Distance::euclidean>();
      break;
    case Distance::manhattan:
      fill_ = choose_fill<Distance::manhattan>();
      break;
    case Distance::chebyshev:
      fill_ = choose_fill<Distance::chebyshev>();
      break;
    case Distance::canberra:
      if constexpr (std::is_same_v<Number, double>) fill_ = choose_fill<Distance::canberra>();
      break;
  }
}

template <class Number>
template <Distance kDistance>
typename Kernel<Number>::Fill Kernel<Number>::choose_fill() const {
  if (layout_.full_quantities_end == layout_.width()) return &Kernel::fill_as<kDistance, Shape::numbers>;
  if (layout_.is_complete()) return &Kernel::fill_as<kDistance, Shape::complete>;
  return &Kernel::fill_as<kDistance, Shape::gappy>;
}

template <class Number>
template <Distance kDistance, typename Kernel<Number>::Shape kShape>
HWY_FLATTEN void Kernel<Number>::fill_as(const Number* from, const Tiles<Number>& tiles, Row first,
                                         std::span<Number> out) const {
  using V = Vector<Number>;
  constexpr int kStride = Tiles<Number>::kRows;
  constexpr bool kIsMean = kDistance == Distance::gower;
  const auto constant = [](double value) { return splat(static_cast<Number>(value)); };
  const V zero = constant(0);
  const V per_weight = constant(1 / (layout_.quantity_weight + layout_.category_weight));
  const V shrink = splat(shrink_);
  const V slack = splat(slack_);
  const Number* weights = weights_.data();
  const int full_quantities_end = layout_.full_quantities_end;
  const int full_categories_end = layout_.full_categories_end;

  tiles.sweep(first, out, [&](const Number* tile, Number* results) {
    // Calls `visit(i, x, y, weight)` for each vector of each column in a run. `x` is never missing.
    const auto each_cell = [&](int begin, int end, auto may_have_gaps, auto visit) {
      for (int column = begin; column < end; ++column) {
        if (may_have_gaps && std::isnan(from[column * kStride])) continue;
        const V x = splat(from[column * kStride]);
        const V weight = splat(weights[column]);
        const Number* cells = tile + column * kStride;
        each_vector([&](int i) { visit(i, x, load(cells + i * kLanes<Number>), weight); });
      }
    };

    V sum[kVectorsPerTile] = {zero, zero, zero, zero};
    V mismatches[kVectorsPerTile] = {zero, zero, zero, zero};
    V shared_quantities[kVectorsPerTile];
    V shared_categories[kVectorsPerTile];
    each_cell(0, full_quantities_end, std::false_type(), [&](int i, V x, V y, V weight) {
      sum[i] = accumulate<kDistance>(sum[i], quantity_term<kDistance>(x, y, weight));
    });
    if constexpr (kShape == Shape::gappy) {
      each_vector([&](int i) { shared_quantities[i] = constant(layout_.full_quantity_weight); });
      each_cell(full_quantities_end, layout_.quantities_end, std::true_type(), [&](int i, V x, V y, V weight) {
        const auto present = Eq(y, y);
        sum[i] = accumulate<kDistance>(sum[i], IfThenElseZero(present, quantity_term<kDistance>(x, y, weight)));
        shared_quantities[i] = Add(shared_quantities[i], IfThenElseZero(present, weight));
      });
    }
    if constexpr (kShape != Shape::numbers) {
      each_cell(layout_.quantities_end, full_categories_end, std::false_type(), [&](int i, V x, V y, V weight) {
        mismatches[i] = Add(mismatches[i], IfThenZeroElse(Eq(x, y), weight));
      });
    }
    if constexpr (kShape == Shape::gappy) {
      const auto count_shared = [&](int i, V x, V y, V weight) {
        const V counted = IfThenElseZero(Eq(y, y), weight);
        mismatches[i] = Add(mismatches[i], IfThenZeroElse(Eq(x, y), counted));
        shared_categories[i] = Add(shared_categories[i], counted);
      };
      each_vector([&](int i) { shared_categories[i] = constant(layout_.full_category_weight); });
      each_cell(full_categories_end, layout_.categories_end, std::true_type(), count_shared);
      each_cell(layout_.categories_end, layout_.width(), std::true_type(), [&](int i, V x, V y, V weight) {
        count_shared(i, x, y, IfThenElse(Eq(Add(x, y), zero), constant(kTraceWeight), weight));
      });
    }

    each_vector([&](int i) {
      if constexpr (kShape == Shape::gappy && !kIsMean) {
        if constexpr (kDistance != Distance::chebyshev) {
          sum[i] = scaled_up(sum[i], shared_quantities[i], constant(layout_.quantity_weight));
        }
        mismatches[i] = scaled_up(mismatches[i], shared_categories[i], constant(layout_.category_weight));
      }
      V distance = kDistance == Distance::euclidean ? Sqrt(sum[i]) : sum[i];
      if constexpr (kShape != Shape::numbers) distance = Add(distance, mismatches[i]);
      if constexpr (kShape == Shape::gappy) {
        const V shared = Add(shared_quantities[i], shared_categories[i]);
        if constexpr (kIsMean) distance = Div(distance, shared);
        distance = IfThenElse(Gt(shared, zero), distance, constant(layout_.formula.gap_distance));
      } else if constexpr (kIsMean) {
        distance = Mul(distance, per_weight);
      }
      if constexpr (std::is_same_v<Number, float>) distance = Sub(Mul(distance, shrink), slack);
      store(distance, results + i * kLanes<Number>);
    });
  });
}

template class Kernel<double>;
template class Kernel<float>;

}  // namespace medoidlab
