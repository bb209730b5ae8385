#include "dataset/problem.hpp"

#include <algorithm>
#include <utility>

#include "data/sorting.hpp"

namespace medoidlab {
namespace {

/// Collects rows of which no two are at distance 0.
class DistinctRows {
 public:
  DistinctRows(const Dissimilarity& distance, int wanted)
      : distance_(distance), wanted_(wanted), refused_(distance.size()) {}

  bool is_full() const { return std::ssize(rows_) == wanted_; }
  const Rows& rows() const { return rows_; }

  void offer(Row row) {
    if (is_full() || refused_[row]) return;
    const auto twin = std::ranges::find_if(rows_, [&](Row taken) { return distance_(taken, row) == 0; });
    if (twin == rows_.end()) {
      rows_.push_back(row);
      refused_[row] = true;
      return;
    }
    // Where there is one duplicate there may be a million, so find them all in one sweep.
    std::vector<double> distances(distance_.size());
    distance_.fill(*twin, 0, distances);
    for (Row other = 0; other < distance_.size(); ++other) {
      if (distances[other] == 0) refused_[other] = true;
    }
  }

 private:
  const Dissimilarity& distance_;
  int wanted_;
  Rows rows_;
  std::vector<bool> refused_;
};

std::vector<int> gaps_of(const Dataset& data) {
  return data.table ? data.table->gaps() : std::vector<int>(data.size());
}

/// With gaps, which rows count as distinct depends on their order, so ties go by content and not by place in the file.
Rows fullest_first(const Dataset& data, const std::vector<int>& gaps) {
  if (std::ranges::max(gaps) == 0) return all_rows(data.size());
  const std::vector<std::uint64_t> hashes = row_hashes(*data.table);
  std::vector<double> keys(gaps.size());
  for (Row row = 0; row < data.size(); ++row) keys[row] = gaps[row] + static_cast<double>(hashes[row] >> 28) * 0x1p-36;
  return sorted_rows(keys);
}

Rows first_distinct(const Dataset& data, RowSpan order, int wanted) {
  DistinctRows distinct(*data.distance, wanted);
  for (auto row = order.begin(); row != order.end() && !distinct.is_full(); ++row) distinct.offer(*row);
  return distinct.rows();
}

}  // namespace

Rows Problem::candidates() const {
  Rows rows = all_rows(size());
  std::erase_if(rows, [&](Row row) { return !allowed[row]; });
  return rows;
}

Rows Problem::take_distinct(RowSpan order) const {
  DistinctRows distinct(distance(), k);
  for (auto row = order.begin(); row != order.end() && !distinct.is_full(); ++row) {
    if (allowed[*row]) distinct.offer(*row);
  }
  for (Row row = 0; row < size() && !distinct.is_full(); ++row) {
    if (allowed[row]) distinct.offer(row);
  }
  // With gaps, one early choice can be at distance 0 from several rows that are all needed.
  return distinct.is_full() ? distinct.rows() : witness;
}

Problem Problem::subset(RowSpan rows, Rows& medoids, const Context& context) const {
  for (Row& medoid : medoids) medoid = static_cast<Row>(std::ranges::find(rows, medoid) - rows.begin());
  return {.data = data.subset(rows, context), .k = k, .allowed = gather(allowed, rows), .witness = medoids};
}

Problem pose(Dataset data, int k, MedoidRule rule) {
  if (k < 1 || k > kMostClusters) {
    throw Refusal("k, the number of clusters, must be a whole number from 1 to " + grouped(kMostClusters) + ".");
  }
  const std::vector<int> gaps = gaps_of(data);
  const Rows order = fullest_first(data, gaps);
  Rows witness = first_distinct(data, order, k);
  if (std::ssize(witness) < k) {
    const std::int64_t found = std::ssize(witness);
    throw Refusal("k is " + grouped(k) + ", but there " + (found == 1 ? "is" : "are") + " only " +
                  counted(found, "distinct row") + ". Choose a k of at most " + grouped(found) + ".");
  }
  const int median_gaps = gaps[order[(order.size() - 1) / 2]];
  const int most_gaps = rule == MedoidRule::any ? gaps[order.back()] : std::max(median_gaps, gaps[witness.back()]);
  std::vector<char> allowed(gaps.size());
  std::ranges::transform(gaps, allowed.begin(), [&](int count) { return count <= most_gaps; });
  return {.data = std::move(data), .k = k, .allowed = std::move(allowed), .witness = std::move(witness)};
}

int count_distinct(const Dataset& data, int limit) {
  return static_cast<int>(first_distinct(data, fullest_first(data, gaps_of(data)), limit).size());
}

}  // namespace medoidlab
