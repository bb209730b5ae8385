#include "partition.hpp"

#include <algorithm>

namespace medoidlab::bindings {
namespace {

void require(bool fits) {
  if (!fits) throw Refusal("This clustering is not of this table as it now stands. Cluster the table again first.");
}

}  // namespace

Labels labels_from(const val& request, Row rows, int k) {
  Labels labels = numbers_from<std::int32_t>(request["labels"]);
  require(k >= 1 && k <= kMostClusters && std::ssize(labels) == rows);
  require(std::ranges::all_of(labels, [&](int label) { return label >= -1 && label < k; }));
  return labels;
}

Rows medoids_from(const val& request, const Dataset& data) {
  Rows medoids = data.positions_of(numbers_from<Row>(request["medoids"]));
  require(!medoids.empty() && std::ranges::count(medoids, kNoRow) == 0);
  return medoids;
}

Partition partition_from(const val& request, const Dataset& data) {
  const Rows medoids = medoids_from(request, data);
  const auto k = static_cast<int>(medoids.size());
  const Labels labels = gather(labels_from(request, request["table"]["rows"].as<Row>(), k), data.source_rows);
  require(std::ranges::count(labels, -1) == 0);
  std::vector<char> used(k);
  for (const int label : labels) used[label] = 1;
  require(std::ranges::count(used, 0) == 0);
  return {labels, medoids};
}

}  // namespace medoidlab::bindings
