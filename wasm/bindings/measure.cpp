#include <emscripten/bind.h>

#include <algorithm>

#include "calls.hpp"
#include "medoids/assign.hpp"
#include "requests.hpp"

namespace medoidlab::bindings {
namespace {

constexpr std::int64_t kMostDistances = 50'000'000;

val assign_call(const val& request, const ContextOptions& options) {
  const Context context(options);
  const Dataset data = dataset_from(request, context);
  const Rows medoids = data.positions_of(numbers_from<Row>(request["medoids"]));
  if (medoids.empty() || std::ranges::count(medoids, kNoRow) > 0) {
    throw Refusal("Give at least one medoid, and only rows that are being clustered.");
  }
  const Clustering result = assign(*data.distance, medoids, context);
  return object({{"labels", per_user_row(request["table"], data, result.labels, -1)},
                 {"distances", per_user_row(request["table"], data, result.distances, kMissing)},
                 {"cost", val(result.cost)}});
}

val distances_call(const val& request, const ContextOptions& options) {
  const Context context(options);
  const Dataset data = dataset_from(request, context);
  const Rows from = data.positions_of(numbers_from<Row>(request["from"]));
  const Rows to = data.positions_of(numbers_from<Row>(request["to"]));
  if (std::int64_t{std::ssize(from)} * std::ssize(to) > kMostDistances) {
    throw Refusal("That is more than " + grouped(kMostDistances) + " distances. Ask for fewer rows at a time.");
  }
  Rows measurable = to;
  std::ranges::replace(measurable, kNoRow, 0);
  const auto packed = data.distance->pack(measurable);
  std::vector<double> distances(from.size() * to.size(), kMissing);
  for (std::size_t i = 0; i < from.size(); ++i) {
    if (from[i] == kNoRow) continue;
    context.checkpoint();
    const auto out = std::span(distances).subspan(i * to.size(), to.size());
    packed->fill(from[i], 0, out);
    for (std::size_t j = 0; j < to.size(); ++j) {
      if (to[j] == kNoRow) out[j] = kMissing;
    }
  }
  return typed_array(distances);
}

val scale_call(const val& request, const ContextOptions& options) {
  const Dataset data = dataset_from(request, Context(options));
  const auto column_to_js = [&](int column) {
    return object(
        {{"name", val(data.table->columns[column].name)}, {"values", typed_array(data.table->as_numbers(column))}});
  };
  return object({{"rows", typed_array(data.source_rows)},
                 {"columns", list_of(all_rows(data.table ? data.table->width() : 0), column_to_js)}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(measure) {
  export_call("assign", assign_call);
  export_call("distances", distances_call);
  export_call("scale", scale_call);
}

}  // namespace medoidlab::bindings
