#include "medoids/crow.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "medoids/assign.hpp"
#include "medoids/sample.hpp"
#include "medoids/starts.hpp"

namespace medoidlab {
namespace {

constexpr Row kMostRowsSearched = 5000;

struct Place {
  Rows medoids = {};
  double cost = kInfinity;
};

struct Crow {
  Random random;
  Place place = {};
  Place memory = {};
  /// The crow that it followed to this place, or -1 if the place is random.
  int followed = -1;
};

/// Moves each medoid `share` of the way to its partner and snaps it to the nearest allowed row. In Euclidean space a
/// row's squared distance from that point is (1 - share) a² + share b² less a constant, where a and b are its distances
/// from the two ends (Stewart's theorem). That needs no coordinates, so it serves for any distance.
Rows fly(const Problem& problem, RowSpan from, RowSpan towards, double share, const Context& context) {
  std::vector<double> a(problem.size());
  std::vector<double> b(problem.size());
  Rows landed(from.begin(), from.end());
  for (int slot = 0; slot < problem.k; ++slot) {
    if (from[slot] == towards[slot]) continue;
    context.checkpoint();
    problem.distance().fill(from[slot], 0, a);
    problem.distance().fill(towards[slot], 0, b);
    double least = kInfinity;
    for (Row row = 0; row < problem.size(); ++row) {
      const double away = (1 - share) * a[row] * a[row] + share * b[row] * b[row];
      if (away < least && problem.allowed[row]) {
        least = away;
        landed[slot] = row;
      }
    }
  }
  // Where two medoids land together, the old ones make up the number.
  landed.insert(landed.end(), from.begin(), from.end());
  return problem.take_distinct(landed);
}

void move(const Problem& problem, std::vector<Crow>& flock, int index, const CrowOptions& options,
          const Context& context) {
  Crow& crow = flock[index];
  const bool lost = crow.place.medoids.empty() || crow.random.uniform() < options.awareness;
  crow.followed = lost ? -1 : (index + 1 + crow.random.below(options.crows - 1)) % options.crows;
  if (lost) {
    crow.place.medoids = random_start(problem, crow.random, context);
  } else {
    const double share = crow.random.uniform() * options.flight_length;
    crow.place.medoids = fly(problem, crow.place.medoids, flock[crow.followed].memory.medoids, share, context);
  }
  crow.place.cost = assign(problem.distance(), crow.place.medoids, context).cost;
}

void report(const Crow& crow, int index, bool remembered, const Context& context) {
  const std::string how =
      crow.followed < 0 ? " flies to random rows" : " follows crow " + std::to_string(crow.followed + 1);
  context.emit({.kind = StepKind::move,
                .text = "Crow " + std::to_string(index + 1) + how + (remembered ? " and remembers the place" : ""),
                .medoids = crow.place.medoids,
                .cost = crow.place.cost,
                .accepted = remembered});
}

Rows search(const Problem& problem, const CrowOptions& options, const Context& context) {
  std::vector<Crow> flock;
  flock.reserve(options.crows);
  for (int index = 0; index < options.crows; ++index) flock.push_back({context.random(1 + index)});
  for (int flight = 0; flight <= options.flights; ++flight) {
    context.progress("Flying the crows", static_cast<double>(flight) / (options.flights + 1));
    context.emit(
        {.kind = StepKind::stage, .text = flight == 0 ? "The crows scatter" : "Flight " + std::to_string(flight)});
    // Memories change only once all have landed, so the crows can fly side by side.
    context.parallel_for(options.crows, 1,
                         [&](Row i, Row /*end*/) { move(problem, flock, i, options, context.silent()); });
    for (int index = 0; index < options.crows; ++index) {
      Crow& crow = flock[index];
      const bool better = flight == 0 || clearly_less(crow.place.cost, crow.memory.cost);
      if (better) crow.memory = crow.place;
      if (context.tracing()) report(crow, index, better, context);
    }
  }
  return std::ranges::min_element(flock, {}, [](const Crow& crow) { return crow.memory.cost; })->memory.medoids;
}

Rows search_sample(const Problem& problem, const CrowOptions& options, const Context& context) {
  Random random = context.random();
  const Sample sample = draw_sample(problem, problem.witness, kMostRowsSearched, random, context);
  return gather(sample.rows, search(sample.problem, options, context.within(sample.rows)));
}

}  // namespace

Clustering crow(const Problem& problem, const CrowOptions& options, const AlternateOptions& refine,
                const Context& context) {
  const bool sampled = problem.size() > kMostRowsSearched;
  const Rows start = sampled ? search_sample(problem, options, context) : search(problem, options, context);
  context.emit({.kind = StepKind::start, .text = "the best place that any crow remembers", .medoids = start});
  Clustering result = alternate(problem, start, refine, context);
  if (sampled) {
    result.notes.push_back({"sampled", "The crows searched a sample of " + counted(kMostRowsSearched, "row") +
                                           ". Their best medoids were then improved on every row."});
  }
  return result;
}

}  // namespace medoidlab
