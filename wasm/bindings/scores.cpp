#include <emscripten/bind.h>

#include <algorithm>

#include "calls.hpp"
#include "partition.hpp"
#include "validity/agreement.hpp"
#include "validity/internal.hpp"

namespace medoidlab::bindings {
namespace {

constexpr int kMostClassesShown = 200;

/// Sets each score on `result`, and the reason for each undefined one on `reasons`.
void put(val& result, val& reasons, std::initializer_list<std::pair<const char*, Score>> scores) {
  for (const auto& [name, score] : scores) {
    result.set(name, number_or_null(score.value));
    if (!score.reason.empty()) reasons.set(name, score.reason);
  }
}

void put(val& result, val& reasons, const Agreement& scores) {
  put(result, reasons,
      {{"accuracy", scores.accuracy},
       {"ari", scores.ari},
       {"purity", scores.purity},
       {"f", scores.f},
       {"macroF", scores.macro_f},
       {"nmi", scores.nmi}});
}

val silhouettes_to_js(const val& table, const Dataset& data, const Silhouettes& silhouettes) {
  if (silhouettes.by_row.empty()) return val::null();
  return object({{"byRow", per_user_row(table, data, silhouettes.by_row, kMissing)},
                 {"neighbours", per_user_row(table, data, silhouettes.neighbours, -1)},
                 {"byCluster", plain_array(silhouettes.by_cluster)},
                 {"sample", count_or_null(silhouettes.sample)}});
}

val confusion_to_js(const val& truth, const Classes& classes, const Contingency& table, const Agreement& scores) {
  Rows shown = all_rows(classes.count());
  std::ranges::stable_sort(shown, [&](int a, int b) { return table.class_sizes[a] > table.class_sizes[b]; });
  shown.resize(std::min(classes.count(), kMostClassesShown));
  std::ranges::sort(shown);
  std::vector<int> place(classes.count(), -1);
  for (int i = 0; i < std::ssize(shown); ++i) place[shown[i]] = i;

  std::vector<std::vector<Row>> counts;
  std::vector<Row> others(table.cells.size());
  for (std::size_t cluster = 0; cluster < table.cells.size(); ++cluster) {
    std::vector<Row>& row = counts.emplace_back(shown.size());
    for (const auto& [group, count] : table.cells[cluster]) {
      (place[group] >= 0 ? row[place[group]] : others[cluster]) += count;
    }
  }
  const auto name_of = [&](int group) {
    const val value(classes.values[group]);
    return is_given(truth["levels"]) ? truth["levels"][value] : val::global("String")(value);
  };
  return object({{"column", truth["name"]},
                 {"classes", list_of(shown, name_of)},
                 {"counts", list_of(counts, plain_array<Row>)},
                 {"matches", list_of(scores.matches, [&](int group) { return group < 0 ? -1 : place[group]; })},
                 {"otherClasses", val(classes.count() - static_cast<int>(shown.size()))},
                 {"otherCounts", plain_array(others)}});
}

val score(const val& request, const ContextOptions& options) {
  const Context context(options);
  const Dataset data = dataset_from(request, context);
  const auto [labels, medoids] = partition_from(request, data);
  InternalScores internal = internal_scores(data, labels, medoids, context);

  val reasons = val::object();
  val result = object({{"reasons", reasons},
                       {"silhouettes", silhouettes_to_js(request["table"], data, internal.silhouettes)},
                       {"confusion", val::null()}});
  put(result, reasons,
      {{"silhouette", internal.silhouette},
       {"daviesBouldin", internal.davies_bouldin},
       {"calinskiHarabasz", internal.calinski_harabasz}});

  if (const val truth = request["truth"]; is_given(truth)) {
    const Classes classes = classes_of(gather(numbers_from<double>(truth["values"]), data.source_rows));
    const Contingency table = cross_tabulate(labels, static_cast<int>(medoids.size()), classes.labels, classes.count());
    const Agreement scores = agreement(table, context);
    put(result, reasons, scores);
    if (table.rows > 0) result.set("confusion", confusion_to_js(truth, classes, table, scores));
    if (table.rows < data.size()) {
      internal.notes.push_back({"truth-missing", "The scores against " + in_quotes(truth["name"].as<std::string>()) +
                                                     " leave out " + counted(data.size() - table.rows, "row") +
                                                     " with no value there."});
    }
  } else {
    put(result, reasons, Agreement::undefined("There is no truth column to compare with."));
  }
  result.set("notes", to_js(internal.notes));
  return result;
}

Classes labelling_from(const val& list) {
  std::vector<double> values = numbers_from<double>(list);
  std::ranges::replace_if(values, [](double value) { return value < 0; }, kMissing);
  return classes_of(values);
}

val compare_labellings(const val& request, const ContextOptions& options) {
  const Classes clusters = labelling_from(request["labels"]);
  const Classes classes = labelling_from(request["truth"]);
  if (clusters.labels.size() != classes.labels.size()) throw Refusal("Both labellings need one label for each row.");
  val result = val::object();
  val reasons = val::object();
  put(result, reasons,
      agreement(cross_tabulate(clusters.labels, clusters.count(), classes.labels, classes.count()), Context(options)));
  return result;
}

}  // namespace

EMSCRIPTEN_BINDINGS(scores) {
  export_call("score", score);
  export_call("agreement", compare_labellings);
}

}  // namespace medoidlab::bindings
