#include "optimum/bound.hpp"

#include <emscripten/bind.h>

#include <algorithm>

#include "calls.hpp"
#include "partition.hpp"

namespace medoidlab::bindings {
namespace {

void check_method(const Settings& settings) {
  if (std::ranges::find(methods(), settings.method, &Method::name)->family != Family::means) return;
  throw Refusal("The bound is on the cost of medoids, and k-means has none. Choose a medoid method to see it.");
}

val bound(const val& request, const ContextOptions& options) {
  const Context context(options);
  const Settings settings = settings_from(request["settings"]);
  check_method(settings);
  const Labels labels = labels_from(request, request["table"]["rows"].as<Row>(), settings.k);
  check_bound_size(std::ranges::count_if(labels, [](int label) { return label >= 0; }));

  const Dataset data = dataset_from(request, context);
  const Partition partition = partition_from(request, data);
  const Problem problem = pose(data, static_cast<int>(partition.medoids.size()), settings.medoids);
  const Bound found = bound_clustering(problem, partition.medoids, partition.labels, context);
  return object({{"bound", val(found.least)}, {"gap", val(found.gap)}, {"proven", val(found.proven)}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(bound) { export_call("bound", bound); }

}  // namespace medoidlab::bindings
