#pragma once

#include <functional>
#include <string>

#include "run/clustering.hpp"
#include "run/context.hpp"

namespace medoidlab {

struct Restarts {
  int count = 1;
  /// What the trace calls an attempt.
  std::string noun = "Start";
  /// Run attempts on different threads. That pays on small tables, where one attempt cannot keep the threads busy.
  bool side_by_side = false;
};

/// Tables up to this size gain from `side_by_side`, and can afford its memory.
inline constexpr Row kMostRowsSideBySide = 50'000;

struct Attempt {
  Random random;
  Context context;
  /// The best medoids so far. Always empty for attempts that may run side by side.
  RowSpan best_medoids;
};

/// The one restart rule: makes each attempt with its own random stream and keeps the cheapest, the earlier on a tie.
Clustering best_of(const Restarts& restarts, const std::function<Clustering(Attempt&)>& make, const Context& context);

}  // namespace medoidlab
