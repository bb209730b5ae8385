#include <emscripten/bind.h>

#include "calls.hpp"
#include "catalogue/choices.hpp"
#include "projection/project.hpp"
#include "requests.hpp"

namespace medoidlab::bindings {
namespace {

const std::vector<Choice<MapKind>>& map_kinds() {
  static const std::vector<Choice<MapKind>> kinds = {
      {MapKind::pca, "pca", {}, {}}, {MapKind::mds, "mds", {}, {}}, {MapKind::tsne, "tsne", {}, {}}};
  return kinds;
}

ProjectionOptions projection_options_from(const val& given) {
  ProjectionOptions options;
  const std::string kind = is_given(given["kind"]) ? text_from(given["kind"], "The kind of map") : "auto";
  if (kind != "auto") options.kind = find_named(map_kinds(), kind, "map").value;
  if (is_given(given["perplexity"])) options.tsne.perplexity = number_from(given["perplexity"], "The perplexity");
  return options;
}

val project_rows(const val& request, const ContextOptions& context_options) {
  ProjectionOptions options = projection_options_from(request["options"]);
  const Context context(context_options);
  const Dataset data = dataset_from(request, context);
  if (const val keep_frame = request["keepFrame"]; is_given(keep_frame)) {
    options.tsne.on_frame = [&data, keep_frame](RowSpan rows, const Positions& positions, double fraction) {
      keep_frame(object({{"rows", typed_array(gather(data.source_rows, rows))},
                         {"x", typed_array(positions[0])},
                         {"y", typed_array(positions[1])},
                         {"fraction", val(fraction)}}));
    };
  }

  const auto [kind, map, faithfulness] = project(data, options, context);
  const val explained = map.explained ? list_of(*map.explained, [](double share) { return share; }) : val::null();
  return object(
      {{"kind", val(name_of(map_kinds(), kind))},
       {"x", per_user_row(request["table"], data, map.positions[0], kMissing)},
       {"y", per_user_row(request["table"], data, map.positions[1], kMissing)},
       {"measures", object({{"explained", explained},
                            {"correlation", number_or_null(faithfulness.correlation.value_or(kMissing))},
                            {"trustworthiness", number_or_null(faithfulness.trustworthiness.value_or(kMissing))},
                            {"rows", val(faithfulness.rows)},
                            {"sampled", val(faithfulness.rows < data.size())}})},
       {"notes", to_js(map.notes)}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(projection) { export_call("project", project_rows); }

}  // namespace medoidlab::bindings
