#pragma once

#include <span>
#include <vector>

#include "run/row.hpp"

namespace medoidlab {

/// Two clusters, each named by its lowest row, and the distance between them. `low` is below `high`.
struct Link {
  Row low = kNoRow;
  Row high = kNoRow;
  double distance = kInfinity;
};

/// The clusters that have not yet been joined. Each has a slot, in the order of their names; slots are renumbered when
/// many have fallen empty, so that loops over them stay dense. Distances are squared where the linkage squares them.
class Forest {
 public:
  explicit Forest(Row rows);
  virtual ~Forest() = default;

  Row count() const { return count_; }
  /// For each slot, the name of the cluster that it holds or last held.
  RowSpan names() const { return names_; }
  bool holds_cluster(Row slot) const { return vacancy_[slot] == 0; }

  /// To each slot; infinite to its own and meaningless to an empty one. Valid until the next call.
  std::span<const double> distances_from(Row cluster) { return measure(slots_[cluster]); }
  /// The link to the nearest cluster, or the nearest with a higher name. The lowest name wins a tie.
  Link nearest(Row cluster);
  Link nearest_above(Row cluster);
  /// The joined cluster keeps the name `low`.
  void join(const Link& link);

 protected:
  struct Neighbour {
    Row slot = kNoRow;
    double distance = kInfinity;
  };

  Row slot_count() const { return static_cast<Row>(names_.size()); }
  std::span<const double> sizes() const { return sizes_; }

 private:
  virtual std::span<const double> measure(Row slot) = 0;
  /// The nearest cluster in the slots from `first` on. Unless overridden, it looks through all that `measure` gives.
  virtual Neighbour search(Row slot, Row first);
  /// Puts the joined cluster in the slot `kept`. Sizes are still those of the parts.
  virtual void combine(Row kept, Row emptied) = 0;
  /// The slots that had these numbers are now numbered from 0, and the rest are gone.
  virtual void renumber(RowSpan kept) = 0;

  Link nearest_from(Row cluster, Row first_slot);

  Row count_;
  Rows names_;
  /// By name.
  Rows slots_;
  std::vector<double> sizes_;
  /// Infinite for an empty slot and otherwise 0, so that adding it rules empty slots out with no branch.
  std::vector<double> vacancy_;
};

}  // namespace medoidlab
