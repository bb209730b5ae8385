#include "validity/verdict.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "validity/quick_medoids.hpp"
#include "validity/sampling.hpp"
#include "validity/silhouette.hpp"
#include "validity/structureless.hpp"

namespace medoidlab {
namespace {

constexpr Row kMostRows = 1000;
/// With more clusters, one that is misplaced hardly moves the mean silhouette.
constexpr int kMostForTwoStarts = 30;
/// The table must lead the copies by this many of their standard deviations. k is often the best of twenty, and chance
/// has more ways to favour a large one.
constexpr double deviations_for(int k) { return k <= 4 ? 3 : 4; }
/// Enough for weak structure, in a table that has already beaten its shuffled copies clearly.
constexpr double kSecondDeviations = 2;
/// It must also cover this share of the way from their silhouette to 1, or a large table would pass on a trifle.
constexpr double kWeakGain = 0.05;
constexpr double kClearGain = 0.12;

double silhouette_of(const Dataset& rows, int k, MedoidRule rule, const Context& context) {
  const Dataset data = rows.stored_if_faster(4, context);
  k = count_distinct(data, k);
  if (k < 2) return 0;
  const Clustering clustering = quick_medoids(pose(data, k, rule), k <= kMostForTwoStarts ? 2 : 1, context);
  return silhouettes(mean_distances(data, clustering.labels, k, context)).mean;
}

/// The copies of a distance matrix are normal clouds, and even noise fits medoids up to this much better than those.
double as_if_even(double silhouette) { return silhouette + std::min(0.3 * silhouette, 0.13); }

/// What one kind of copy must be beaten by.
struct Standard {
  double weak_deviations;
  double clear_deviations;
  bool allow_for_even_noise = false;
};

Comparison compare(double silhouette, std::vector<double> copies, const Standard& standard) {
  const auto count = static_cast<double>(copies.size());
  const double mean = std::accumulate(copies.begin(), copies.end(), 0.0) / count;
  double variance = 0;
  for (const double copy : copies) variance += (copy - mean) * (copy - mean) / (count - 1);
  const auto leads_by = [&](double deviations) { return silhouette - mean > deviations * std::sqrt(variance) + kTie; };
  const double bar = standard.allow_for_even_noise ? as_if_even(mean) : mean;
  const auto gains = [&](double share) { return silhouette - bar >= share * (1 - bar); };

  Comparison comparison{.silhouettes = std::move(copies), .mean = mean};
  if (leads_by(standard.weak_deviations) && gains(kWeakGain)) comparison.structure = Structure::weak;
  if (leads_by(standard.clear_deviations) && gains(kClearGain)) comparison.structure = Structure::clear;
  return comparison;
}

/// Groups that show as gaps in single columns survive shuffling, so a clear lead over the smooth copies is enough.
Structure weigh(const Verdict& verdict) {
  if (verdict.smooth.structure == Structure::clear || verdict.shuffled.silhouettes.empty()) {
    return verdict.smooth.structure;
  }
  return std::min(verdict.smooth.structure, verdict.shuffled.structure);
}

}  // namespace

Verdict judge_structure(const Dataset& data, int k, MedoidRule rule, const Context& context) {
  if (k < 2) throw Refusal("One cluster has no structure to judge. Choose a k of 2 or more.");
  const Problem problem = pose(data, k, rule);
  const Row size = working_size(data, kMostRows, k);
  const Dataset working = data.subset(draw_rows(data, content_order(data), size, k, Random(0), context), context);
  const Context quiet = context.silent();
  Verdict verdict{.silhouette = silhouette_of(working, problem.k, rule, quiet)};

  const Structureless copies(working);
  const int count = working.size() <= 300 ? 40 : 16;
  std::vector<double> smooth(count);
  std::vector<double> shuffled(count);
  // Shuffling a lone column gives the same rows again.
  const bool can_shuffle = data.table && data.table->width() > 1;
  const auto try_copies = [&](int i, int) {
    Random random = context.random(i);
    smooth[i] = silhouette_of(copies.smooth(random), k, rule, quiet);
    if (can_shuffle) shuffled[i] = silhouette_of(copies.shuffled(random), k, rule, quiet);
  };
  context.parallel_for(count, 1, try_copies, "Clustering shuffled copies");

  Standard standard{deviations_for(k), deviations_for(k), !data.table};
  if (can_shuffle) verdict.shuffled = compare(verdict.silhouette, std::move(shuffled), standard);
  if (verdict.shuffled.structure == Structure::clear) standard.weak_deviations = kSecondDeviations;
  verdict.smooth = compare(verdict.silhouette, std::move(smooth), standard);
  verdict.structure = weigh(verdict);
  if (working.size() < data.size()) {
    verdict.sample = working.size();
    verdict.notes.push_back(sampled_note("The verdict is", verdict.sample, data.size()));
  }
  return verdict;
}

}  // namespace medoidlab
