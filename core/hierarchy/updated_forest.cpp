#include "hierarchy/updated_forest.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "hierarchy/sharing.hpp"

namespace medoidlab {
namespace {

class UpdatedForest final : public Forest {
 public:
  UpdatedForest(const Dissimilarity& distance, Linkage linkage, const Context& context)
      : Forest(distance.size()),
        distance_(distance),
        linkage_(linkage),
        context_(context),
        pack_(distance.pack(names())),
        lines_(distance.size()) {}

 private:
  using Line = std::vector<double>;

  static constexpr std::size_t kMostOpenRows = 64;
  /// Columns' worth of arithmetic that is worth handing to another thread.
  static constexpr Row kEffortPerPiece = 40'000;

  std::span<const double> measure(Row slot) override {
    if (lines_[slot].empty()) open(slot);
    return lines_[slot];
  }

  /// Works out a single row's line.
  void open(Row slot) {
    if (open_rows_.size() == kMostOpenRows) close(open_rows_.front());
    Line& line = lines_[slot];
    if (!spare_.empty()) {
      line = std::move(spare_.back());
      spare_.pop_back();
    }
    line.resize(slot_count());
    const Row grain = share_of_each_thread(slot_count(), kEffortPerPiece / distance_.effort(), context_);
    context_.parallel_for(slot_count(), grain, [&](Row begin, Row end) {
      const std::span<double> part = std::span(line).subspan(begin, end - begin);
      pack_->fill(names()[slot], begin, part);
      if (!squares_distances(linkage_)) return;
      for (double& value : part) value *= value;
    });
    for (const Row cluster : joined_) line[cluster] = lines_[cluster][slot];
    line[slot] = kInfinity;
    open_rows_.push_back(slot);
  }

  void close(Row slot) {
    spare_.push_back(std::exchange(lines_[slot], {}));
    unlist(slot);
  }

  void unlist(Row slot) { std::erase(sizes()[slot] == 1 ? open_rows_ : joined_, slot); }

  void combine(Row kept, Row emptied) override {
    measure(kept);
    unlist(kept);
    measure(emptied);
    double* const line = lines_[kept].data();
    const double* const other = lines_[emptied].data();
    const double* const size = sizes().data();
    const Row slots = slot_count();
    with_update_rule(linkage_, {size[kept], size[emptied], line[emptied]}, [&](const auto rule) {
      for (Row slot = 0; slot < slots; ++slot) line[slot] = rule(line[slot], other[slot], size[slot]);
    });
    line[kept] = kInfinity;
    close(emptied);
    for (const Row slot : joined_) lines_[slot][kept] = line[slot];
    for (const Row slot : open_rows_) lines_[slot][kept] = line[slot];
    joined_.push_back(kept);
  }

  void renumber(RowSpan kept) override {
    std::vector<Line> lines(kept.size());
    for (Rows* list : {&joined_, &open_rows_}) {
      for (Row& slot : *list) {
        Line& line = lines_[slot];
        slot = static_cast<Row>(std::ranges::lower_bound(kept, slot) - kept.begin());
        lines[slot] = std::move(line);
      }
    }
    context_.parallel_for(slot_count(), 256, [&](Row begin, Row end) {
      for (Line& line : std::span(lines).subspan(begin, end - begin)) {
        if (!line.empty()) line = gather(line, kept);
      }
    });
    lines_ = std::move(lines);
    spare_.clear();
    pack_ = distance_.pack(names());
  }

  const Dissimilarity& distance_;
  Linkage linkage_;
  const Context& context_;
  std::unique_ptr<Pack> pack_;
  /// For each slot that is listed below, its distance to every slot.
  std::vector<Line> lines_;
  /// The slots of clusters of several rows.
  Rows joined_;
  /// The slots of the single rows that were looked at last, oldest first.
  Rows open_rows_;
  std::vector<Line> spare_;
};

}  // namespace

std::unique_ptr<Forest> updated_forest(const Dissimilarity& distance, Linkage linkage, const Context& context) {
  return std::make_unique<UpdatedForest>(distance, linkage, context);
}

double updated_forest_bytes(Row rows) {
  // Half as many lines as rows, each as long as the slots, of which a fifth may be empty.
  return sizeof(double) * (rows / 2.0) * (rows / 2.0 * 1.25);
}

}  // namespace medoidlab
