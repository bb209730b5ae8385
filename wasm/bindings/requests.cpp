#include "requests.hpp"

#include "catalogue/choices.hpp"

namespace medoidlab::bindings {
namespace {

/// Whether a setting that is one of two words is the second.
bool is_second(const val& value, const std::string& what, const std::string& first, const std::string& second) {
  const std::string word = is_given(value) ? text_from(value, what) : first;
  if (word != first && word != second) throw Refusal(what + " must be " + first + " or " + second + ".");
  return word == second;
}

ColumnType type_from(const val& column) {
  const std::string type = text_from(column["type"], "A column's type");
  if (type == "numeric" || type == "date") return ColumnType::numeric;
  if (type == "ordinal") return ColumnType::ordinal;
  if (type == "nominal") return ColumnType::nominal;
  if (type == "binary") return column["asymmetric"].isTrue() ? ColumnType::asymmetric_binary : ColumnType::binary;
  throw Refusal("A column of type " + in_quotes(type) + " cannot be clustered. Make it numeric or nominal.");
}

std::string method_from(const val& settings) {
  return is_given(settings["method"]) ? text_from(settings["method"], "The method") : Settings().method;
}

}  // namespace

Column column_from(const val& column) {
  return {.name = text_from(column["name"], "A column's name"),
          .type = type_from(column),
          .values = numbers_from<double>(column["values"]),
          .levels = texts_from(column["levels"]),
          .weight = is_given(column["weight"]) ? number_from(column["weight"], "A column's weight") : 1};
}

Table table_from(const val& table) {
  Table result{.rows = table["rows"].as<Row>(),
               .excluded = numbers_from<Row>(table["excluded"]),
               .matrix = numbers_from<double>(table["matrix"])};
  if (!result.matrix.empty()) return result;
  for (const val& column : emscripten::vecFromJSArray<val>(table["columns"])) {
    if (column["role"].strictlyEquals(val("feature"))) result.columns.push_back(column_from(column));
  }
  return result;
}

Preparation preparation_from(const val& settings) {
  Preparation preparation{.drop_incomplete = is_second(settings["missing"], "missing", "keep", "drop")};
  if (is_given(settings["scale"])) {
    preparation.scale = find_named(scales(), text_from(settings["scale"], "The scaling"), "scaling").value;
  }
  if (is_given(settings["distance"])) {
    preparation.distance = find_named(distances(), text_from(settings["distance"], "The distance"), "distance").value;
  }
  if (is_given(settings["factor"])) preparation.factor = number_from(settings["factor"], "The scaling factor");
  return with_defaults(preparation, find_named(methods(), method_from(settings), "method").default_distance);
}

Settings settings_from(const val& settings) {
  Settings result{
      .k = whole_from(settings["k"], "k, the number of clusters,"),
      .method = method_from(settings),
      .preparation = preparation_from(settings),
      .medoids = is_second(settings["medoids"], "medoids", "fullest", "any") ? MedoidRule::any : MedoidRule::fullest};
  if (is_given(settings["start"])) {
    for (const val& row : emscripten::vecFromJSArray<val>(settings["start"])) {
      result.start.push_back(whole_from(row, "Each starting row"));
    }
  }
  if (const val parameters = settings["parameters"]; is_given(parameters)) {
    for (const std::string& name : texts_from(val::global("Object").call<val>("keys", parameters))) {
      result.parameters[name] = number_from(parameters[name], "The parameter " + in_quotes(name));
    }
  }
  return with_defaults(result);
}

ContextOptions seeded(ContextOptions options, const val& settings) {
  if (is_given(settings["seed"])) options.seed = whole_from(settings["seed"], "The seed");
  return options;
}

Dataset dataset_from(const val& request, const Context& context) {
  const Preparation preparation = preparation_from(request["settings"]);
  return prepare(table_from(request["table"]), preparation, context);
}

}  // namespace medoidlab::bindings
