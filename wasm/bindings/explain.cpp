#include <emscripten/bind.h>

#include <algorithm>

#include "calls.hpp"
#include "explain/breakdown.hpp"
#include "explain/odd_rows.hpp"
#include "explain/profile.hpp"
#include "partition.hpp"

namespace medoidlab::bindings {
namespace {

constexpr std::size_t kMostRowsListed = 1000;

val spread_to_js(const Spread& spread) {
  return object({{"mean", val(spread.mean)},
                 {"min", val(spread.min)},
                 {"lower", val(spread.lower)},
                 {"median", val(spread.median)},
                 {"upper", val(spread.upper)},
                 {"max", val(spread.max)}});
}

val cluster_to_js(const ClusterProfile& profile) {
  return object({{"present", val(profile.present)},
                 {"counts", plain_array(profile.counts)},
                 {"spread", profile.spread ? spread_to_js(*profile.spread) : val::null()},
                 {"typical", profile.typical < 0 ? val::null() : val(profile.typical)},
                 {"contrast", val(profile.contrast)}});
}

val column_to_js(const ColumnProfile& profile) {
  return object({{"column", val(profile.column)},
                 {"separation", val(profile.separation)},
                 {"edges", plain_array(profile.edges)},
                 {"levels", plain_array(profile.levels)},
                 {"overall", cluster_to_js(profile.overall)},
                 {"clusters", list_of(profile.clusters, cluster_to_js)}});
}

val profile_call(const val& request, const ContextOptions& options) {
  const Table table = table_from(request["table"]);
  const int k = whole_from(request["k"], "k");
  return list_of(profile_table(table, labels_from(request, table.rows, k), k, Context(options)), column_to_js);
}

RowSpan listed(const Rows& rows) { return RowSpan(rows).first(std::min(rows.size(), kMostRowsListed)); }

val odd_rows_call(const val& request, const ContextOptions& /*options*/) {
  const int k = whole_from(request["k"], "k");
  const std::vector<double> distances = numbers_from<double>(request["distances"]);
  const Labels labels = labels_from(request, static_cast<Row>(distances.size()), k);
  const std::vector<double> silhouettes = numbers_from<double>(request["silhouettes"]);
  const Rows border = silhouettes.size() == labels.size() ? border_rows(labels, k, silhouettes) : Rows();
  const Outliers outliers = find_outliers(labels, k, distances);

  const auto border_to_js = [&](Row row) {
    return object({{"row", val(row)},
                   {"cluster", val(labels[row])},
                   {"neighbour", request["neighbours"][row]},
                   {"silhouette", val(silhouettes[row])}});
  };
  const auto outlier_to_js = [&](Row row) {
    return object({{"row", val(row)},
                   {"cluster", val(labels[row])},
                   {"distance", val(distances[row])},
                   {"fence", val(outliers.fences[labels[row]])}});
  };
  return object({{"border", list_of(listed(border), border_to_js)},
                 {"borderCount", val(border.size())},
                 {"outliers", list_of(listed(outliers.rows), outlier_to_js)},
                 {"outlierCount", val(outliers.rows.size())}});
}

val explain_row_call(const val& request, const ContextOptions& options) {
  const Context context(options);
  const Dataset data = dataset_from(request, context);
  const Rows asked = {whole_from(request["row"], "The row")};
  const Row row = data.positions_of(asked).front();
  if (row == kNoRow) throw Refusal("No distances are taken for " + named_rows(asked) + ": it is not being clustered.");

  const auto breakdown = [&](Row medoid) {
    context.checkpoint();
    return object({{"distance", val((*data.distance)(row, medoid))},
                   {"parts", plain_array(data.table ? distance_parts(data, row, medoid) : std::vector<double>())}});
  };
  const auto name_of = [](const FittedColumn& column) { return column.name; };
  return object({{"columns", data.table ? list_of(data.table->columns, name_of) : val::array()},
                 {"medoids", list_of(medoids_from(request, data), breakdown)}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(explain) {
  export_call("profile", profile_call);
  export_call("oddRows", odd_rows_call);
  export_call("explainRow", explain_row_call);
}

}  // namespace medoidlab::bindings
