#include "catalogue/cluster.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "catalogue/choices.hpp"

namespace medoidlab {
namespace {

std::string plain_number(double number) {
  if (number == std::floor(number)) return grouped(static_cast<std::int64_t>(number));
  std::string text = std::to_string(number);
  text.erase(text.find_last_not_of('0') + 1);
  return text;
}

void check_parameter(const Parameter& parameter, double value) {
  if (value >= parameter.min && value <= parameter.max && (!parameter.whole || value == std::floor(value))) return;
  throw Refusal("The parameter " + in_quotes(parameter.name) + " must be a " + (parameter.whole ? "whole " : "") +
                "number from " + plain_number(parameter.min) + " to " + plain_number(parameter.max) + ".");
}

Rows start_rows(const Dataset& data, RowSpan user_rows) {
  Rows rows = data.positions_of(user_rows);
  const auto absent = std::ranges::find(rows, kNoRow);
  if (absent != rows.end()) {
    throw Refusal("The starting " + named_rows(user_rows.subspan(absent - rows.begin(), 1)) +
                  " is not among the rows being clustered. Choose another.");
  }
  return rows;
}

Result numbered_by_size(Clustering clustering, int k) {
  std::vector<int> sizes(k);
  for (const int label : clustering.labels) ++sizes[label];
  Rows by_size = all_rows(k);
  std::ranges::stable_sort(by_size, [&](int a, int b) { return sizes[a] > sizes[b]; });
  std::vector<int> number(k);
  for (int i = 0; i < k; ++i) number[by_size[i]] = i;

  for (int& label : clustering.labels) label = number[label];
  clustering.medoids = gather(clustering.medoids, by_size);
  const std::vector<double> centres = clustering.centres;
  const auto width = std::ssize(centres) / k;
  for (int old = 0; old < k; ++old) {
    std::copy_n(centres.begin() + old * width, width, clustering.centres.begin() + number[old] * width);
  }
  return {std::move(clustering), gather(sizes, by_size), number};
}

}  // namespace

Settings with_defaults(Settings settings) {
  const Method& method = find_named(methods(), settings.method, "method");
  settings.preparation = with_defaults(settings.preparation, method.default_distance);
  if (!settings.start.empty() && !method.takes_start) {
    throw Refusal("The method " + method.name +
                  " chooses its own start. Leave the starting rows out, or use alternate, pam or fasterpam.");
  }
  if (method.parameters.empty() && !settings.parameters.empty()) {
    throw Refusal("The method " + method.name + " takes no parameters. Leave them out.");
  }
  for (const auto& [name, value] : settings.parameters) {
    check_parameter(find_named(method.parameters, name, "parameter of " + method.name), value);
  }
  for (const Parameter& parameter : method.parameters)
    settings.parameters.try_emplace(parameter.name, parameter.initial);
  return settings;
}

Result cluster(const Dataset& data, const Settings& settings, const Context& context) {
  const Settings chosen = with_defaults(settings);
  const Method& method = find_named(methods(), chosen.method, "method");
  if (method.takes != Takes::distances && !data.table) {
    throw Refusal("The method " + method.name +
                  " needs columns, and a distance matrix has none. Use auto, pam or fasterpam instead.");
  }
  const Problem problem = pose(data, chosen.k, chosen.medoids);
  const Context run = context.within(data.source_rows);
  run.progress("Clustering", 0);
  Clustering clustering = method.run(problem, {start_rows(data, chosen.start), chosen.parameters}, run);
  run.emit({.kind = StepKind::finish,
            .medoids = clustering.medoids,
            .centres = clustering.centres,
            .cost = clustering.cost});
  clustering.notes.insert(clustering.notes.begin(), data.notes.begin(), data.notes.end());
  return numbered_by_size(std::move(clustering), chosen.k);
}

}  // namespace medoidlab
