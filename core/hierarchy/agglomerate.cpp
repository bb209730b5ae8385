#include "hierarchy/agglomerate.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>
#include <vector>

#include "dataset/euclidean.hpp"
#include "hierarchy/centroid_forest.hpp"
#include "hierarchy/cut.hpp"
#include "hierarchy/links.hpp"
#include "hierarchy/updated_forest.hpp"
#include "run/ceiling.hpp"

namespace medoidlab {
namespace {

/// Up to here distances are always updated as in the textbook and in R, and the trace shows them.
constexpr Row kMostRowsToReplay = 1000;
constexpr Row kLastMergesShown = 200;

/// Names each row's cluster by its lowest row.
class Names {
 public:
  explicit Names(Row rows) : lower_(all_rows(rows)) {}

  Row of(Row row) {
    while (lower_[row] != row) row = lower_[row] = lower_[lower_[row]];
    return row;
  }

  /// Joins the clusters of the link's rows, and returns it with their names.
  Link join(const Link& link) {
    const Row a = of(link.low);
    const Row b = of(link.high);
    lower_[std::max(a, b)] = std::min(a, b);
    return {std::min(a, b), std::max(a, b), link.distance};
  }

 private:
  Rows lower_;
};

double height_of(double distance, Linkage linkage) {
  return squares_distances(linkage) ? std::sqrt(distance) : distance;
}

std::vector<Link> find_links(const Dataset& data, Linkage linkage, const Context& context) {
  const Row rows = data.size();
  const bool by_means = squares_distances(linkage) && rows > kMostRowsToReplay && is_euclidean_space(data);
  const std::string any_size = "Use auto, which takes any number of rows.";
  if (by_means || linkage == Linkage::single) {
    require_rows("This linkage", rows, kMostPairedRows, any_size);
  } else {
    const std::string smaller = "Use auto; for a tree, use single, or ward on complete numeric columns.";
    require_memory("This linkage", rows, updated_forest_bytes(rows), rows <= kMostPairedRows ? smaller : any_size);
  }
  if (linkage == Linkage::single) return spanning_links(*data.distance, context);
  const auto forest =
      by_means ? centroid_forest(*data.table, linkage, context) : updated_forest(*data.distance, linkage, context);
  return linkage == Linkage::centroid ? greedy_links(*forest, context) : chain_links(*forest, context);
}

/// Merges are found out of order, so the distances that each leaves behind come from making them again, in order.
void report(const Dataset& data, const std::vector<Link>& links, Linkage linkage, const Context& context) {
  const auto forest = data.size() <= kMostRowsToReplay ? updated_forest(*data.distance, linkage, context) : nullptr;
  const Row skipped = forest ? 0 : static_cast<Row>(links.size()) - kLastMergesShown;
  if (!forest) {
    context.emit({.kind = StepKind::stage,
                  .text = "The first " + counted(skipped, "merge") + ", and the updated distances, are left out"});
  }
  for (int merge = skipped; merge < std::ssize(links); ++merge) {
    const Link& link = links[merge];
    Step step{.kind = StepKind::merge,
              .cost = height_of(link.distance, linkage),
              .cluster = merge,
              .leaving = link.high,
              .entering = link.low};
    if (forest) {
      forest->join(link);
      const std::span<const double> distances = forest->distances_from(link.low);
      for (Row slot = 0; slot < std::ssize(distances); ++slot) {
        if (!forest->holds_cluster(slot) || forest->names()[slot] == link.low) continue;
        step.rows.push_back(forest->names()[slot]);
        step.values.push_back(height_of(distances[slot], linkage));
      }
    }
    context.emit(std::move(step));
  }
}

std::vector<Merge> merges_of(const std::vector<Link>& links, Linkage linkage) {
  const auto rows = static_cast<Row>(links.size()) + 1;
  std::vector<int> nodes = all_rows(rows);
  std::vector<Merge> merges;
  for (const Link& link : links) {
    const auto [left, right] = std::minmax(nodes[link.low], nodes[link.high]);
    merges.push_back({left, right, height_of(link.distance, linkage)});
    nodes[link.low] = rows + static_cast<int>(merges.size()) - 1;
  }
  return merges;
}

}  // namespace

Clustering agglomerate(const Problem& problem, Linkage linkage, const Context& context) {
  std::vector<Link> links = find_links(problem.data, linkage, context);
  Names names(problem.size());
  for (Link& link : links) link = names.join(link);
  if (context.tracing()) report(problem.data, links, linkage, context);

  std::vector<Merge> merges = merges_of(links, linkage);
  Clustering result = cut_tree(problem, merges, context);
  result.merges = std::move(merges);
  return result;
}

}  // namespace medoidlab
