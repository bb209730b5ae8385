#include "model/model.hpp"

#include <emscripten/bind.h>

#include "calls.hpp"
#include "catalogue/choices.hpp"
#include "values.hpp"

namespace medoidlab::bindings {
namespace {

Kind kind_from(const std::string& name) {
  if (name == "quantity") return Kind::quantity;
  return name == "presence" ? Kind::presence : Kind::category;
}

FittedColumn fitted_column_from(const val& column) {
  return {.name = text_from(column["name"], "A column's name"),
          .kind = kind_from(text_from(column["kind"], "A column's kind")),
          .weight = number_from(column["weight"], "A column's weight"),
          .levels = texts_from(column["levels"]),
          .scaling = {.offset = number_from(column["offset"], "A column's offset"),
                      .divisor = number_from(column["divisor"], "A column's divisor"),
                      .knots = numbers_from<double>(column["knots"]),
                      .knot_values = numbers_from<double>(column["knotValues"])}};
}

Model model_from(const val& request) {
  const val fit = request["fit"];
  Model model{
      .formula = {.distance = find_named(distances(), text_from(fit["distance"], "The distance"), "distance").value,
                  .gap_distance = number_from(fit["gapDistance"], "The distance across a gap")},
      .centres = numbers_from<double>(request["centres"]),
      .tie_order = numbers_from<int>(request["tieOrder"]),
      .far_distance = number_from(request["farDistance"], "The far distance")};
  for (const val& column : emscripten::vecFromJSArray<val>(fit["columns"])) {
    model.columns.push_back(fitted_column_from(column));
  }
  return model;
}

val predict_call(const val& request, const ContextOptions& options) {
  NewRows rows{.left_out = numbers_from<char>(request["leftOut"])};
  for (const val& cells : emscripten::vecFromJSArray<val>(request["cells"])) {
    rows.cells.push_back(numbers_from<double>(cells));
  }
  const Prediction prediction = predict(model_from(request), rows, Context(options));
  return object({{"labels", typed_array(prediction.labels)},
                 {"distances", typed_array(prediction.distances)},
                 {"far", plain_array(prediction.far)}});
}

val far_distance_call(const val& request, const ContextOptions& /*options*/) {
  return val(far_distance(numbers_from<double>(request["distances"])));
}

}  // namespace

EMSCRIPTEN_BINDINGS(model) {
  export_call("predict", predict_call);
  export_call("farDistance", far_distance_call);
}

}  // namespace medoidlab::bindings
