// Prints some tables, and what every method makes of them natively, as JSON. A test of the package holds WebAssembly to
// the same bits.
#include <cmath>
#include <iomanip>
#include <iostream>
#include <utility>

#include "catalogue/choices.hpp"
#include "support/tables.hpp"

using namespace medoidlab;

namespace {

template <class Items, class Print>
void print_list(const Items& items, Print print) {
  const char* separator = "";
  std::cout << '[';
  for (const auto& item : items) {
    std::cout << std::exchange(separator, ",");
    print(item);
  }
  std::cout << ']';
}

void print_number(double number) {
  if (std::isnan(number)) {
    std::cout << "null";
  } else {
    std::cout << std::setprecision(17) << number;
  }
}

void print_column(const Column& column) {
  constexpr const char* kTypes[] = {"numeric", "ordinal", "nominal", "binary", "binary"};
  std::cout << R"({"role":"feature","name":)" << std::quoted(column.name) << R"(,"type":)"
            << std::quoted(kTypes[static_cast<int>(column.type)]) << R"(,"asymmetric":)" << std::boolalpha
            << (column.type == ColumnType::asymmetric_binary) << R"(,"weight":)";
  print_number(column.weight);
  std::cout << R"(,"levels":)";
  print_list(column.levels, [](const std::string& level) { std::cout << std::quoted(level); });
  std::cout << R"(,"values":)";
  print_list(column.values, print_number);
  std::cout << '}';
}

void print_run(const Table& table, const Settings& settings) {
  const Result result = testing::run(table, settings);
  std::cout << R"({"settings":{"k":)" << settings.k << R"(,"method":)" << std::quoted(settings.method) << R"(,"scale":)"
            << std::quoted(name_of(scales(), *settings.preparation.scale)) << R"(,"distance":)"
            << std::quoted(name_of(distances(), *settings.preparation.distance)) << R"(},"cost":)";
  print_number(result.cost);
  std::cout << R"(,"labels":)";
  print_list(result.labels, print_number);
  std::cout << '}';
}

void print_case(const testing::Shape& shape) {
  const Table table = testing::random_table(shape, 21);
  std::vector<Settings> runs;
  for (const Method& method : methods()) {
    const bool suits = method.takes != Takes::numbers || shape.nominal == 0;
    const bool quick = shape.rows < 1000 || method.name == "auto";
    if (suits && quick) runs.push_back(with_defaults({.k = 4, .method = method.name}));
  }
  for (const auto& scale : scales()) {
    const Distance distance = distances()[runs.size() % distances().size()].value;
    const Preparation preparation{.scale = scale.value, .distance = distance};
    runs.push_back(with_defaults({.k = 3, .method = "fasterpam", .preparation = preparation}));
  }
  std::cout << R"({"rows":)" << table.rows << R"(,"columns":)";
  print_list(table.columns, print_column);
  std::cout << R"(,"runs":)";
  print_list(runs, [&](const Settings& settings) { print_run(table, settings); });
  std::cout << '}';
}

}  // namespace

int main() {
  const testing::Shape shapes[] = {
      {.rows = 300, .numeric = 6, .groups = 5},
      {.rows = 90, .numeric = 3, .ordinal = 1, .nominal = 2, .asymmetric = 1, .gaps = 0.1, .weighted = true},
      {.rows = 1100, .numeric = 3, .nominal = 1, .groups = 9, .coarse = true}};
  print_list(shapes, print_case);
}
