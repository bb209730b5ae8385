#include "distance/computed.hpp"

#include <mutex>
#include <utility>

#include "distance/column_sums.hpp"
#include "distance/kernel.hpp"
#include "distance/kernel_pack.hpp"
#include "distance/screens.hpp"

namespace medoidlab {
namespace {

/// Made on first use, once, whichever thread asks.
template <class Value>
class Lazy {
 public:
  template <class Make>
  const Value* get(Make make) const {
    const std::lock_guard lock(mutex_);
    if (!made_) value_ = make();
    made_ = true;
    return value_.get();
  }

 private:
  mutable std::mutex mutex_;
  mutable bool made_ = false;
  mutable std::unique_ptr<const Value> value_;
};

class ComputedDistances final : public Dissimilarity {
 public:
  ComputedDistances(std::shared_ptr<const ScaledTable> table, Formula formula)
      : table_(std::move(table)), layout_(*table_, formula), kernel_(layout_), tiles_(table_->rows, layout_.width()) {
    constexpr Row kRows = Tiles<double>::kRows;
    std::vector<double> multipliers;
    multipliers.reserve(layout_.width());
    for (int position = 0; position < layout_.width(); ++position) multipliers.push_back(layout_.multiplier(position));
    for (Row first = 0; first < table_->rows; first += kRows) {
      const Row count = std::min(kRows, table_->rows - first);
      double* tile = tiles_.row(first);
      for (int position = 0; position < layout_.width(); ++position) {
        const double* cells = table_->values[layout_.columns[position]].data() + first;
        for (Row i = 0; i < count; ++i) tile[position * kRows + i] = cells[i] * multipliers[position];
      }
    }
  }

  Row size() const override { return table_->rows; }
  bool is_metric() const override { return layout_.is_complete(); }
  int effort() const override { return 1 + layout_.width() * (layout_.formula.distance == Distance::canberra ? 3 : 1); }

  void fill(Row from, Row first, std::span<double> out) const override {
    kernel_.fill(tiles_.row(from), tiles_, first, out);
  }

  std::unique_ptr<Pack> pack(RowSpan rows) const override {
    return std::make_unique<KernelPack<double, double, Kernel<double>>>(kernel_, tiles_, rows);
  }

  std::unique_ptr<Screen> screen(RowSpan rows) const override {
    const ScreenSource* source = screens_.get([this] {
      auto integers = integer_screens(*table_, layout_);
      return integers ? std::move(integers) : float_screens(*table_, layout_);
    });
    return source ? source->pack(rows) : nullptr;
  }

  const ColumnSums* column_sums(const Context& context) const override {
    return column_sums_.get([&] { return ColumnSums::make(*table_, layout_.formula, context); });
  }

 private:
  std::shared_ptr<const ScaledTable> table_;
  Layout layout_;
  Kernel<double> kernel_;
  Tiles<double> tiles_;
  Lazy<ScreenSource> screens_;
  Lazy<ColumnSums> column_sums_;
};

}  // namespace

std::shared_ptr<const Dissimilarity> computed_distances(std::shared_ptr<const ScaledTable> table, Formula formula) {
  return std::make_shared<ComputedDistances>(std::move(table), formula);
}

}  // namespace medoidlab
