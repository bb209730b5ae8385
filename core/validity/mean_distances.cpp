#include "validity/mean_distances.hpp"

#include <algorithm>
#include <cmath>

#include "validity/lane_sum.hpp"

namespace medoidlab {
namespace {

/// Column terms that the silhouette may spend: a few seconds' worth.
constexpr double kAffordableWork = 3e10;
/// What a distance costs beside its columns, in column terms.
constexpr double kOverhead = 4;
/// What one sweep past one cell of a sorted column costs, in column terms.
constexpr double kSweptCell = 40;
constexpr double kLeastSample = 300;
constexpr double kMostSample = 5000;
/// Each cluster lends at least this many rows to a sample, so that a small one is measured too.
constexpr Row kLeastFromCluster = 8;
constexpr int kClustersPerSweep = 8;
constexpr std::string_view kStage = "Measuring silhouettes";

int sweeps_for(int k) { return (k + kClustersPerSweep - 1) / kClustersPerSweep; }

}  // namespace

MeanDistances::MeanDistances(LabelSpan labels, int k)
    : labels(labels),
      sizes(k),
      own(labels.size()),
      nearest(labels.size(), kInfinity),
      neighbours(labels.size(), -1),
      to_all(labels.size()) {
  for (const int label : labels) ++sizes[label];
}

MeanDistances mean_distances(const Dataset& data, LabelSpan labels, int k, const Context& context) {
  const double rows = data.size();
  const double per_distance = data.distance->effort() + kOverhead;
  const double pair_work = rows * rows / 2 * per_distance;
  if (const ColumnSums* sums = data.distance->column_sums(context)) {
    const double sweep_work = kSweptCell * rows * data.distance->effort() * sums->sweeps() * sweeps_for(k);
    const bool is_complete = sums->sweeps() == 1;
    if (sweep_work < pair_work && (is_complete || sweep_work <= kAffordableWork)) {
      return means_by_columns(*sums, labels, k, context);
    }
  }
  if (pair_work <= kAffordableWork) return means_by_pairs(data, labels, k, context);
  const double sample = std::clamp(kAffordableWork / 2 / (rows * per_distance), kLeastSample, kMostSample);
  return means_by_sample(*data.distance, labels, k, static_cast<Row>(sample), context);
}

MeanDistances means_by_columns(const ColumnSums& sums, LabelSpan labels, int k, const Context& context) {
  MeanDistances means(labels, k);
  // Sweeps run side by side, as far as their results fit in a few hundred megabytes.
  const int side_by_side = std::clamp(4'000'000 / means.rows(), 1, context.threads());
  const int sweeps = std::max(sweeps_for(k), std::min(side_by_side, k / 2));
  for (int done = 0; done < sweeps; done += side_by_side) {
    context.progress(kStage, static_cast<double>(done) / sweeps);
    const int batch = std::min(side_by_side, sweeps - done);
    const auto first_of = [&](int sweep) { return (done + sweep) * k / sweeps; };
    const auto count_of = [&](int sweep) { return first_of(sweep + 1) - first_of(sweep); };

    std::vector<std::vector<double>> totals(batch);
    context.parallel_for(batch, 1, [&](Row sweep, Row) {
      totals[sweep] = sums.across(labels, first_of(sweep), count_of(sweep), context.silent());
    });
    context.parallel_for(means.rows(), 1 << 14, [&](Row begin, Row end) {
      for (int sweep = 0; sweep < batch; ++sweep) {
        const int count = count_of(sweep);
        for (Row row = begin; row < end; ++row) {
          for (int i = 0; i < count; ++i) means.record(row, first_of(sweep) + i, totals[sweep][row * count + i]);
        }
      }
    });
  }
  return means;
}

MeanDistances means_by_sample(const Dissimilarity& distance, LabelSpan labels, int k, Row sample,
                              const Context& context) {
  MeanDistances means(labels, k);
  Random random(0);
  Rows drawn;
  std::vector<Row> starts = {0};
  std::vector<char> is_drawn(labels.size());
  for (const Rows& members : members_of(labels, k)) {
    const auto size = static_cast<Row>(members.size());
    const auto share = static_cast<Row>(static_cast<double>(sample) * size / means.rows());
    for (const Row row : gather(members, random.sample(size, std::max(share, kLeastFromCluster)))) {
      drawn.push_back(row);
      is_drawn[row] = 1;
    }
    starts.push_back(static_cast<Row>(drawn.size()));
  }
  means.sample = starts.back();

  const auto pack = distance.pack(drawn);
  const auto measure = [&](Row begin, Row end) {
    std::vector<double> distances(drawn.size());
    for (Row row = begin; row < end; ++row) {
      pack->fill(row, 0, distances);
      for (int cluster = 0; cluster < k; ++cluster) {
        const bool is_own = cluster == labels[row];
        const Row measured = starts[cluster + 1] - starts[cluster] - (is_own && is_drawn[row]);
        const double mean = lane_sum(distances.data(), starts[cluster], starts[cluster + 1]) / std::max(measured, 1);
        means.record(row, cluster, mean * (means.sizes[cluster] - is_own));
      }
    }
  };
  context.parallel_for(means.rows(), std::max(1, 2048 / distance.effort()), measure, kStage);
  return means;
}

}  // namespace medoidlab
