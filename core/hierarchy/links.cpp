#include "hierarchy/links.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "hierarchy/least.hpp"

namespace medoidlab {
namespace {

void report_progress(Row left, Row rows, const Context& context) {
  // Each merge takes time in proportion to the clusters that are left.
  const double share_left = static_cast<double>(left) / rows;
  context.progress("Joining clusters", 1 - share_left * share_left);
}

/// Ties go to the lowest rows, as in R's `hclust`.
void sort_by_height(std::vector<Link>& links) {
  std::ranges::sort(links, {}, [](const Link& link) { return std::tuple(link.distance, link.low, link.high); });
}

}  // namespace

std::vector<Link> chain_links(Forest& forest, const Context& context) {
  const Row rows = forest.count();
  std::vector<Link> links;
  // Each cluster of the chain is the nearest to the one before it, and comes with their link.
  std::vector<std::pair<Row, Link>> chain;
  std::vector<char> in_chain(rows);
  const auto extend = [&](Row cluster, const Link& link) {
    chain.emplace_back(cluster, link);
    in_chain[cluster] = 1;
  };
  while (forest.count() > 1) {
    if (chain.empty()) extend(0, {});
    const auto [last, last_link] = chain.back();
    const Link link = forest.nearest(last);
    const Row next = link.low == last ? link.high : link.low;
    if (!in_chain[next]) {
      extend(next, link);
      if (chain.size() % 16 == 0) context.checkpoint();
      continue;
    }
    // `next` is the cluster before `last`, or by rounding an earlier one that is just as near.
    links.push_back(last_link);
    forest.join(last_link);
    in_chain[last_link.low] = 0;
    chain.resize(chain.size() - 2);
    report_progress(forest.count(), rows, context);
  }
  sort_by_height(links);
  return links;
}

std::vector<Link> greedy_links(Forest& forest, const Context& context) {
  const Row rows = forest.count();
  // For each cluster: no cluster with a higher name is nearer than its bound; a known partner is exactly that near.
  std::vector<double> bounds(rows, 0);
  Rows partners(rows, kNoRow);
  std::vector<double> gone(rows, 0);
  const auto search = [&](Row cluster) {
    const Link link = forest.nearest_above(cluster);
    bounds[cluster] = link.distance;
    partners[cluster] = link.high;
    context.checkpoint();
  };

  std::vector<Link> links;
  while (forest.count() > 1) {
    const Row low = position_of_least(bounds, gone);
    if (partners[low] == kNoRow) {
      search(low);
      continue;
    }
    const Row high = partners[low];
    links.push_back({low, high, bounds[low]});
    forest.join(links.back());
    gone[high] = kInfinity;

    const std::span<const double> distances = forest.distances_from(low);
    for (Row slot = 0; slot < std::ssize(distances) && forest.names()[slot] < high; ++slot) {
      const Row other = forest.names()[slot];
      if (partners[other] == low || partners[other] == high) partners[other] = kNoRow;
      if (other < low && distances[slot] < bounds[other]) {
        bounds[other] = distances[slot];
        partners[other] = low;
      }
    }
    search(low);
    report_progress(forest.count(), rows, context);
  }
  return links;
}

std::vector<Link> spanning_links(const Dissimilarity& distance, const Context& context) {
  const Row rows = distance.size();
  // For each row that was outside the tree when they were last packed: how near the tree is, and at which row.
  Rows outside = all_rows(rows);
  std::vector<double> gaps(rows, kInfinity);
  Rows sources(rows, kNoRow);
  std::vector<double> taken(rows, 0);
  std::vector<double> line(rows);
  auto pack = distance.pack(outside);

  std::vector<Link> links;
  Row newest = 0;
  taken[0] = kInfinity;
  for (Row left = rows - 1; left > 0; --left) {
    if (left < std::ssize(outside) - std::ssize(outside) / 8) {
      Rows kept = all_rows(static_cast<Row>(outside.size()));
      std::erase_if(kept, [&](Row i) { return taken[i] != 0; });
      outside = gather(outside, kept);
      gaps = gather(gaps, kept);
      sources = gather(sources, kept);
      taken.assign(left, 0);
      pack = distance.pack(outside);
    }
    context.parallel_for(static_cast<Row>(outside.size()), 8 * kBlockRows, [&](Row begin, Row end) {
      pack->fill(newest, begin, std::span(line).subspan(begin, end - begin));
      for (Row i = begin; i < end; ++i) {
        if (line[i] >= gaps[i]) continue;
        gaps[i] = line[i];
        sources[i] = newest;
      }
    });
    const Row next = position_of_least(gaps, taken);
    taken[next] = kInfinity;
    newest = outside[next];
    links.push_back({std::min(newest, sources[next]), std::max(newest, sources[next]), gaps[next]});
    report_progress(left, rows, context);
  }
  sort_by_height(links);
  return links;
}

}  // namespace medoidlab
