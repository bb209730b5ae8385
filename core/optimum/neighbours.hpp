#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "distance/dissimilarity.hpp"
#include "optimum/work.hpp"

namespace medoidlab {

/// For each of some rows, the candidates near it. A row's list is sorted into rings, which takes one pass where a full
/// sort would take ten, and reaches only a little further than has been asked for.
class Neighbours {
 public:
  /// Half the size of a `Row`, since the lists are most of the search's memory.
  using ShortRow = std::uint16_t;

  struct Near {
    std::span<const ShortRow> candidates;
    const double* distances;
  };

  /// `distance`, `rows` and `work` must outlive the lists.
  Neighbours(const Dissimilarity& distance, RowSpan rows, Rows candidates, Work& work);

  std::size_t candidate_count() const { return candidates_.size(); }

  /// Every candidate closer than `radius` to `rows[position]`, and perhaps a few more.
  Near within(std::size_t position, double radius) {
    List& list = lists_[position];
    if (radius > list.reach) extend(position, radius);
    return {{list.candidates.data(), list.ring_ends[list.ring_of(radius)]}, list.distances.data()};
  }

 private:
  static constexpr int kRings = 64;

  struct List {
    double reach = 0;
    double rings_per_unit = 0;
    std::vector<ShortRow> candidates;
    std::vector<double> distances;
    std::array<ShortRow, kRings> ring_ends = {};

    int ring_of(double distance) const { return static_cast<int>(distance * rings_per_unit); }
  };

  void extend(std::size_t position, double radius);

  RowSpan rows_;
  Rows candidates_;
  std::unique_ptr<Pack> pack_;
  std::vector<List> lists_;
  std::vector<double> distances_;
  Rows reached_;
  Work* work_;
};

}  // namespace medoidlab
