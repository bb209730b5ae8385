#include <emscripten/bind.h>

#include <array>

#include "calls.hpp"
#include "partition.hpp"
#include "validity/choose_k.hpp"
#include "validity/stability.hpp"
#include "validity/verdict.hpp"

namespace medoidlab::bindings {
namespace {

val k_to_js(const KScores& scores) {
  return object({{"k", val(scores.k)},
                 {"cost", val(scores.cost)},
                 {"silhouette", val(scores.silhouette)},
                 {"daviesBouldin", number_or_null(scores.davies_bouldin)},
                 {"calinskiHarabasz", number_or_null(scores.calinski_harabasz)}});
}

val name_of(Structure structure) { return val(std::array{"none", "weak", "clear"}[static_cast<int>(structure)]); }

val comparison_to_js(const Comparison& comparison) {
  if (comparison.silhouettes.empty()) return val::null();
  return object({{"silhouettes", plain_array(comparison.silhouettes)},
                 {"mean", val(comparison.mean)},
                 {"structure", name_of(comparison.structure)}});
}

val choose_k_call(const val& request, const ContextOptions& options) {
  const Context context(seeded(options, request["settings"]));
  const Settings settings = settings_from(request["settings"]);
  const int most_k = is_given(request["maxK"]) ? whole_from(request["maxK"], "The largest k to try") : kUsualMostK;
  const ChoiceOfK choice = choose_k(dataset_from(request, context), settings, most_k, context);
  return object({{"best", val(choice.best)},
                 {"elbow", count_or_null(choice.elbow)},
                 {"table", list_of(choice.table, k_to_js)},
                 {"sample", count_or_null(choice.sample)},
                 {"notes", to_js(choice.notes)}});
}

val stability_call(const val& request, const ContextOptions& options) {
  const Context context(seeded(options, request["settings"]));
  const Dataset data = dataset_from(request, context);
  const Partition partition = partition_from(request, data);
  Settings settings = settings_from(request["settings"]);
  settings.k = static_cast<int>(partition.medoids.size());
  const Stability result = stability(data, settings, partition.labels, context);
  return object({{"jaccard", list_of(result.jaccard, number_or_null)},
                 {"resamples", val(result.resamples)},
                 {"sample", count_or_null(result.sample)},
                 {"notes", to_js(result.notes)}});
}

val verdict_call(const val& request, const ContextOptions& options) {
  const Context context(seeded(options, request["settings"]));
  const Settings settings = settings_from(request["settings"]);
  const Verdict verdict = judge_structure(dataset_from(request, context), settings.k, settings.medoids, context);
  return object({{"structure", name_of(verdict.structure)},
                 {"k", val(settings.k)},
                 {"silhouette", val(verdict.silhouette)},
                 {"shuffled", comparison_to_js(verdict.shuffled)},
                 {"smooth", comparison_to_js(verdict.smooth)},
                 {"sample", count_or_null(verdict.sample)},
                 {"notes", to_js(verdict.notes)}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(choice) {
  export_call("chooseK", choose_k_call);
  export_call("stability", stability_call);
  export_call("verdict", verdict_call);
}

}  // namespace medoidlab::bindings
