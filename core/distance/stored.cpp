#include "distance/stored.hpp"

#include <algorithm>
#include <utility>

namespace medoidlab {
namespace {

constexpr int kCachedCells = 32'000;

class StoredDistances final : public Dissimilarity {
 public:
  StoredDistances(std::vector<double> matrix, Row size, bool is_metric)
      : matrix_(std::move(matrix)), size_(size), is_metric_(is_metric) {}

  Row size() const override { return size_; }
  bool is_metric() const override { return is_metric_; }
  int effort() const override { return 1; }

  void fill(Row from, Row first, std::span<double> out) const override {
    std::copy_n(row(from) + first, out.size(), out.data());
  }

  std::unique_ptr<Pack> pack(RowSpan rows) const override { return std::make_unique<Picked>(*this, rows); }

 private:
  class Picked final : public Pack {
   public:
    Picked(const StoredDistances& all, RowSpan rows) : all_(all), rows_(rows.begin(), rows.end()) {}

    void fill(Row from, Row first, std::span<double> out) const override {
      const double* distances = all_.row(from);
      for (Row i = 0; i < std::ssize(out); ++i) out[i] = distances[rows_[first + i]];
    }

   private:
    const StoredDistances& all_;
    Rows rows_;
  };

  const double* row(Row from) const { return matrix_.data() + static_cast<std::size_t>(from) * size_; }

  std::vector<double> matrix_;
  Row size_;
  bool is_metric_;
};

}  // namespace

std::shared_ptr<const Dissimilarity> stored_distances(std::vector<double> matrix, Row size, bool is_metric) {
  return std::make_shared<StoredDistances>(std::move(matrix), size, is_metric);
}

std::shared_ptr<const Dissimilarity> store(const Dissimilarity& distance, RowSpan rows, const Context& context) {
  const auto size = static_cast<Row>(rows.size());
  const auto packed = distance.pack(rows);
  std::vector<double> matrix(rows.size() * rows.size());
  // A strip of rows stays in the cache while every later row is measured against it. The other half is a mirror image.
  const Row strip = std::clamp(kCachedCells / distance.effort() / kTileRows, 1, 4) * kTileRows;
  const auto measure = [&](Row begin, Row end) {
    for (Row row = begin; row < size; ++row) {
      const std::span<double> part(&matrix[row * rows.size() + begin], end - begin);
      packed->fill(rows[row], begin, part);
      for (Row other = begin; other < end && row >= end; ++other)
        matrix[other * rows.size() + row] = part[other - begin];
    }
  };
  context.parallel_for(size, strip, measure);
  return stored_distances(std::move(matrix), size, distance.is_metric());
}

}  // namespace medoidlab
