#include "means/partition.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "means/nearest_centres.hpp"

namespace medoidlab {
namespace {

constexpr Row kPiece = 16'384;
constexpr Row kRun = 1024;
constexpr int kUnassigned = -1;
/// A row that moves on a tie saves nothing, but it is a change.
constexpr double kLeastFall = std::numeric_limits<double>::min();

}  // namespace

Partition::Partition(const Points& points, std::vector<double> centres, const Context& context)
    : points_(points),
      context_(context),
      centres_(std::move(centres)),
      k_(static_cast<int>(centres_.size()) / points.width()),
      labels_(points.size(), kUnassigned),
      sizes_(k_),
      sums_(centres_.size()),
      wear_(k_),
      expiry_(points.size(), -kInfinity) {
  reassign();
}

double Partition::cost() const {
  return context_.parallel_sum(points_.size(), kPiece, [&](Row begin, Row end) {
    double sum = 0;
    for (Row row = begin; row < end; ++row) sum += square_to(row, labels_[row]);
    return sum;
  });
}

double Partition::move_centres() { return move_to_means(all_rows(k_)); }

double Partition::move_to_means(RowSpan clusters) {
  const int width = points_.width();
  std::vector<double> drifts(k_);
  double fall = 0;
  for (const int cluster : clusters) {
    double square = 0;
    for (int at = cluster * width; at < (cluster + 1) * width; ++at) {
      const double mean = sums_[at] / sizes_[cluster];
      square += (mean - centres_[at]) * (mean - centres_[at]);
      centres_[at] = mean;
    }
    fall += sizes_[cluster] * square;
    drifts[cluster] = std::sqrt(square) * points_.shrink();
  }

  // A margin shrinks by at most the drift of the row's own centre and the greatest drift of another.
  const auto farthest = std::ranges::max_element(drifts);
  const double most = std::exchange(*farthest, 0);
  const double next_most = std::ranges::max(drifts);
  *farthest = next_most;
  for (int cluster = 0; cluster < k_; ++cluster) wear_[cluster] += most + drifts[cluster];
  return fall;
}

double Partition::reassign() {
  const NearestCentres nearest(points_, centres_);
  std::vector<std::vector<std::pair<Row, int>>> moves((points_.size() + kPiece - 1) / kPiece);
  context_.parallel_for(points_.size(), kPiece, [&](Row begin, Row end) {
    Row stale[kRun];
    Nearest found[kRun];
    const int* const labels = labels_.data();
    const double* const wear = wear_.data();
    double* const expiry = expiry_.data();
    for (Row row = begin; row < end;) {
      Row count = 0;
      for (; row < end && count < kRun; ++row) {
        stale[count] = row;
        count += expiry[row] <= wear[std::max(labels[row], 0)] ? 1 : 0;
      }
      nearest.find(RowSpan(stale, count), found);
      for (Row i = 0; i < count; ++i) {
        expiry[stale[i]] = wear[found[i].centre] + found[i].margin;
        if (found[i].centre != labels[stale[i]]) moves[begin / kPiece].emplace_back(stale[i], found[i].centre);
      }
    }
  });

  double fall = 0;
  for (const auto& of_piece : moves) {
    for (const auto& [row, cluster] : of_piece) {
      if (labels_[row] != kUnassigned)
        fall += std::max(square_to(row, labels_[row]) - square_to(row, cluster), kLeastFall);
      relabel(row, cluster);
    }
  }
  for (int cluster = 0; cluster < k_; ++cluster) {
    if (sizes_[cluster] == 0) fall += fill_empty(cluster);
  }
  return fall;
}

void Partition::relabel(Row row, int cluster) {
  const int width = points_.width();
  const double* const point = points_.exact(row);
  const auto add = [&](int to, int count) {
    sizes_[to] += count;
    double* const sums = &sums_[to * width];
    for (int column = 0; column < width; ++column) sums[column] += count * point[column];
  };
  if (labels_[row] != kUnassigned) add(labels_[row], -1);
  add(cluster, 1);
  labels_[row] = cluster;
}

double Partition::fill_empty(int cluster) {
  Row worst = kNoRow;
  double most = -1;
  for (Row row = 0; row < points_.size(); ++row) {
    if (sizes_[labels_[row]] > 1 && square_to(row, labels_[row]) > most) {
      most = square_to(row, labels_[row]);
      worst = row;
    }
  }
  std::fill_n(&sums_[cluster * points_.width()], points_.width(), 0.0);
  std::copy_n(points_.exact(worst), points_.width(), &centres_[cluster * points_.width()]);
  relabel(worst, cluster);
  std::ranges::fill(expiry_, -kInfinity);
  return most;
}

double Partition::transfer() {
  double fall = 0;
  double smallest = std::ranges::min(sizes_);
  for (Row row = 0; row < points_.size(); ++row) {
    if (row % kPiece == 0) context_.checkpoint();
    const int from = labels_[row];
    if (sizes_[from] == 1) continue;
    const double own = square_to(row, from);
    const double saving = own * sizes_[from] / (sizes_[from] - 1);
    const double nearest_other = std::max(0.0, std::sqrt(own) + (expiry_[row] - wear_[from]) / points_.shrink());
    if (nearest_other * nearest_other * smallest > saving * (smallest + 1)) continue;

    int to = from;
    double price = saving;
    for (int cluster = 0; cluster < k_; ++cluster) {
      const double offered = square_to(row, cluster) * sizes_[cluster] / (sizes_[cluster] + 1);
      if (cluster != from && clearly_less(offered, price)) {
        price = offered;
        to = cluster;
      }
    }
    if (to == from) continue;
    fall += saving - price;
    relabel(row, to);
    expiry_[row] = -kInfinity;
    move_to_means(Rows{from, to});
    smallest = std::min<double>(smallest, sizes_[from]);
  }
  return fall;
}

}  // namespace medoidlab
