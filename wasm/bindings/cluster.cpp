#include <emscripten/bind.h>

#include "calls.hpp"
#include "catalogue/choices.hpp"
#include "requests.hpp"

namespace medoidlab::bindings {
namespace {

val settings_to_js(const Settings& settings, std::uint64_t seed) {
  val parameters = val::object();
  for (const auto& [name, value] : settings.parameters) parameters.set(name, value);
  const Preparation& preparation = settings.preparation;
  val result = object({{"k", val(settings.k)},
                       {"method", val(settings.method)},
                       {"scale", val(name_of(scales(), *preparation.scale))},
                       {"factor", val(preparation.factor)},
                       {"distance", val(name_of(distances(), *preparation.distance))},
                       {"missing", val(preparation.drop_incomplete ? "drop" : "keep")},
                       {"medoids", val(settings.medoids == MedoidRule::any ? "any" : "fullest")},
                       {"seed", val(static_cast<int>(seed))},
                       {"parameters", parameters}});
  if (!settings.start.empty()) result.set("start", plain_array(settings.start));
  return result;
}

val fitted_column_to_js(const FittedColumn& column) {
  constexpr const char* kKinds[] = {"quantity", "category", "presence"};
  return object({{"name", val(column.name)},
                 {"kind", val(kKinds[static_cast<int>(column.kind)])},
                 {"weight", val(column.weight)},
                 {"levels", to_js(column.levels)},
                 {"offset", val(column.scaling.offset)},
                 {"divisor", val(column.scaling.divisor)},
                 {"knots", plain_array(column.scaling.knots)},
                 {"knotValues", plain_array(column.scaling.knot_values)}});
}

val fit_to_js(const Dataset& data) {
  if (!data.table) return val::null();
  return object({{"distance", val(name_of(distances(), data.formula.distance))},
                 {"columns", list_of(data.table->columns, fitted_column_to_js)},
                 {"gapDistance", val(data.formula.gap_distance)}});
}

val tree_to_js(const std::vector<Merge>& merges, const Dataset& data, Row user_rows) {
  if (merges.empty()) return val::null();
  const auto node = [&](int child) {
    return child < data.size() ? data.source_rows[child] : child - data.size() + user_rows;
  };
  std::vector<int> left;
  std::vector<int> right;
  std::vector<double> heights;
  for (const Merge& merge : merges) {
    left.push_back(node(merge.left));
    right.push_back(node(merge.right));
    heights.push_back(merge.height);
  }
  return object({{"left", typed_array(left)}, {"right", typed_array(right)}, {"heights", typed_array(heights)}});
}

val step_to_js(const Step& step) {
  constexpr const char* kKinds[] = {"stage",  "sample", "blocks", "rank",  "build", "start", "assign",
                                    "update", "swap",   "move",   "merge", "keep",  "finish"};
  const auto index_or_null = [](int index) { return index < 0 ? val::null() : val(index); };
  return object({{"kind", val(kKinds[static_cast<int>(step.kind)])},
                 {"text", val(step.text)},
                 {"medoids", plain_array(step.medoids)},
                 {"centres", plain_array(step.centres)},
                 {"cost", number_or_null(step.cost)},
                 {"cluster", index_or_null(step.cluster)},
                 {"leaving", index_or_null(step.leaving)},
                 {"entering", index_or_null(step.entering)},
                 {"accepted", val(step.accepted)},
                 {"rows", plain_array(step.rows)},
                 {"values", plain_array(step.values)},
                 {"omittedRows", val(step.omitted_rows)}});
}

val trace_to_js(const Trace* trace) {
  if (trace == nullptr) return val::null();
  return object({{"steps", list_of(trace->steps(), step_to_js)}, {"omittedSteps", val(trace->omitted())}});
}

val cluster_call(const val& request, const ContextOptions& given) {
  const Settings settings = settings_from(request["settings"]);
  Trace trace;
  ContextOptions options = seeded(given, request["settings"]);
  if (request["settings"]["trace"].isTrue()) options.trace = &trace;
  const Context context(options);
  const Dataset data = dataset_from(request, context);
  Result result = cluster(data, settings, context);
  if (result.centres.empty() && data.table) result.centres = data.table->row_major(result.medoids);

  const val table = request["table"];
  return object({{"settings", settings_to_js(settings, options.seed)},
                 {"labels", per_user_row(table, data, result.labels, -1)},
                 {"distances", per_user_row(table, data, result.distances, kMissing)},
                 {"medoids", plain_array(gather(data.source_rows, result.medoids))},
                 {"sizes", plain_array(result.sizes)},
                 {"centres", plain_array(result.centres)},
                 {"tieOrder", plain_array(result.tie_order)},
                 {"cost", val(result.cost)},
                 {"history", plain_array(result.history)},
                 {"deviations", plain_array(result.deviations)},
                 {"iterations", val(result.iterations)},
                 {"blockCost", number_or_null(result.block_cost.value_or(kMissing))},
                 {"tree", tree_to_js(result.merges, data, table["rows"].as<Row>())},
                 {"fit", fit_to_js(data)},
                 {"notes", to_js(result.notes)},
                 {"trace", trace_to_js(options.trace)}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(cluster) { export_call("cluster", cluster_call); }

}  // namespace medoidlab::bindings
