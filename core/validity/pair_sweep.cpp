#include <algorithm>
#include <array>

#include "validity/lane_sum.hpp"
#include "validity/mean_distances.hpp"

namespace medoidlab {
namespace {

constexpr Row kChunkRows = 256;
constexpr Row kStripRows = 512;

/// Works out each distance once and credits it to both rows. Rows are laid out cluster by cluster; a strip of one
/// cluster is measured against every later position, one chunk of positions to a task. A task writes only its own
/// sums, so their order does not depend on the threads.
class PairSweep {
 public:
  PairSweep(const Dataset& data, MeanDistances& means) : means_(means), to_cluster_(means.rows()) {
    for (const Rows& members : members_of(means.labels, means.k())) {
      starts_.push_back(static_cast<Row>(order_.size()));
      order_.insert(order_.end(), members.begin(), members.end());
    }
    starts_.push_back(means.rows());
    pack_ = data.distance->pack(order_);
    cut_into_pieces();
    piece_sums_.resize(pieces_.size() * kStripRows);
  }

  void sweep(int cluster, const Context& context) {
    const Row end = starts_[cluster + 1];
    std::fill(to_cluster_.begin() + starts_[cluster], to_cluster_.end(), 0);
    for (Row first = starts_[cluster]; first < end; first += kStripRows) {
      const double left = 1 - static_cast<double>(first) / means_.rows();
      context.progress("Measuring silhouettes", 1 - left * left);
      const Range strip{first, std::min(first + kStripRows, end)};
      const Row first_chunk = first / kChunkRows;
      context.parallel_for(chunks() - first_chunk, 1, [&](Row chunk, Row) { measure(strip, first_chunk + chunk); });
      credit_strip(strip, cluster);
    }
    for (Row at = starts_[cluster]; at < means_.rows(); ++at) means_.record(order_[at], cluster, to_cluster_[at]);
  }

 private:
  struct Range {
    Row begin;
    Row end;
  };

  Row chunks() const { return static_cast<Row>(chunk_pieces_.size()) - 1; }

  /// A piece is the part of one cluster that lies in one chunk.
  void cut_into_pieces() {
    for (int cluster = 0; cluster < means_.k(); ++cluster) {
      cluster_pieces_.push_back(static_cast<int>(pieces_.size()));
      for (Row at = starts_[cluster]; at < starts_[cluster + 1]; at = pieces_.back().end) {
        if (at % kChunkRows == 0) chunk_pieces_.push_back(static_cast<int>(pieces_.size()));
        pieces_.push_back({at, std::min(at - at % kChunkRows + kChunkRows, starts_[cluster + 1])});
      }
    }
    cluster_pieces_.push_back(static_cast<int>(pieces_.size()));
    chunk_pieces_.push_back(static_cast<int>(pieces_.size()));
  }

  void measure(Range strip, Row chunk) {
    const Row base = chunk * kChunkRows;
    const Row size = std::min(kChunkRows, means_.rows() - base);
    std::array<double, kChunkRows> distances;
    for (Row at = strip.begin; at < strip.end; ++at) {
      const Row later = std::clamp(at + 1 - base, 0, size);
      const Row tile = later - later % kTileRows;
      if (later < size) pack_->fill(order_[at], base + tile, std::span(distances).subspan(tile, size - tile));
      for (Row i = later; i < size; ++i) to_cluster_[base + i] += distances[i];
      for (int piece = chunk_pieces_[chunk]; piece < chunk_pieces_[chunk + 1]; ++piece) {
        piece_sums_[piece * kStripRows + at - strip.begin] =
            lane_sum(distances.data(), std::max(later, pieces_[piece].begin - base), pieces_[piece].end - base);
      }
    }
  }

  void credit_strip(Range strip, int cluster) {
    const Row size = strip.end - strip.begin;
    for (int other = cluster; other < means_.k(); ++other) {
      std::array<double, kStripRows> totals{};
      for (int piece = cluster_pieces_[other]; piece < cluster_pieces_[other + 1]; ++piece) {
        if (pieces_[piece].end <= strip.begin) continue;
        for (Row i = 0; i < size; ++i) totals[i] += piece_sums_[piece * kStripRows + i];
      }
      for (Row i = 0; i < size; ++i) {
        if (other == cluster) {
          to_cluster_[strip.begin + i] += totals[i];
        } else {
          means_.record(order_[strip.begin + i], other, totals[i]);
        }
      }
    }
  }

  MeanDistances& means_;
  Rows order_;
  std::vector<Row> starts_;
  std::unique_ptr<Pack> pack_;
  std::vector<Range> pieces_;
  /// The first piece of each cluster and of each chunk, and one past the last.
  std::vector<int> cluster_pieces_;
  std::vector<int> chunk_pieces_;
  /// For each piece, the total distance to it from each row of the strip.
  std::vector<double> piece_sums_;
  /// For each position, its total distance to the cluster being swept.
  std::vector<double> to_cluster_;
};

}  // namespace

MeanDistances means_by_pairs(const Dataset& data, LabelSpan labels, int k, const Context& context) {
  MeanDistances means(labels, k);
  PairSweep pairs(data, means);
  for (int cluster = 0; cluster < k; ++cluster) pairs.sweep(cluster, context);
  return means;
}

}  // namespace medoidlab
