#include "medoids/blocks.hpp"

#include <algorithm>
#include <cmath>

#include "data/sorting.hpp"

namespace medoidlab {
namespace {

struct RowStatistics {
  std::vector<double> u;
  std::vector<double> w;
  /// The sum of the row's absolute values, to which the rounding of u and w is proportional.
  std::vector<double> size;
};

/// Eq. 9 and 10, over the cells that each row has.
RowStatistics row_statistics(const ScaledTable& table, const Context& context) {
  const std::vector<double> zeros(table.rows);
  RowStatistics rows{zeros, zeros, zeros};
  std::vector<double> counts = zeros;
  const auto each_cell = [&](auto visit) {
    for (int column = 0; column < table.width(); ++column) {
      context.checkpoint();
      const std::vector<double> cells = table.as_numbers(column);
      for (Row row = 0; row < table.rows; ++row) {
        if (!std::isnan(cells[row])) visit(row, cells[row]);
      }
    }
  };
  each_cell([&](Row row, double cell) {
    rows.w[row] += cell;
    rows.size[row] += std::abs(cell);
    counts[row] += 1;
  });
  each_cell([&](Row row, double cell) {
    const double offset = cell - rows.w[row] / counts[row];
    rows.u[row] += offset * offset;
  });
  for (Row row = 0; row < table.rows; ++row) {
    rows.u[row] = counts[row] > 1 ? std::sqrt(rows.u[row] / (counts[row] - 1)) : 0;
  }
  return rows;
}

/// Sorts `rows` by their values, then visits each run of values that are equal within rounding.
template <class Visit>
void each_equal_run(std::span<Row> rows, const std::vector<double>& values, const std::vector<double>& sizes,
                    Visit visit) {
  if (rows.size() == 1) return visit(rows);
  std::ranges::copy(gather(rows, sorted_rows(gather(values, rows))), rows.begin());
  std::size_t first = 0;
  for (std::size_t end = 1; end <= rows.size(); ++end) {
    if (end < rows.size()) {
      const Row a = rows[end - 1];
      const Row b = rows[end];
      if (values[b] - values[a] <= 1e-13 * std::max(sizes[a], sizes[b])) continue;
    }
    visit(rows.subspan(first, end - first));
    first = end;
  }
}

}  // namespace

Blocks find_blocks(const ScaledTable& table, const Context& context) {
  const RowStatistics rows = row_statistics(table, context);
  Blocks blocks{.order = all_rows(table.rows), .u = {}, .w = {}, .block = {}};
  int count = 0;
  each_equal_run(blocks.order, rows.u, rows.size, [&](std::span<Row> same_u) {
    each_equal_run(same_u, rows.w, rows.size, [&](std::span<Row> block) {
      std::ranges::sort(block);
      blocks.block.insert(blocks.block.end(), block.size(), count++);
    });
  });
  blocks.u = gather(rows.u, blocks.order);
  blocks.w = gather(rows.w, blocks.order);
  return blocks;
}

Rows canonical_order(const ScaledTable& table, const Context& context) {
  Blocks blocks = find_blocks(table, context);
  if (blocks.block.back() + 1 == table.rows) return blocks.order;
  const std::vector<std::uint64_t> hashes = row_hashes(table);
  for (Row first = 0, end = 0; first < table.rows; first = end) {
    while (end < table.rows && blocks.block[end] == blocks.block[first]) ++end;
    std::sort(blocks.order.begin() + first, blocks.order.begin() + end,
              [&](Row a, Row b) { return std::pair(hashes[a], a) < std::pair(hashes[b], b); });
  }
  return blocks.order;
}

Rows block_start(const Problem& problem, const Context& context) {
  const Blocks blocks = find_blocks(*problem.data.table, context);
  Rows order;
  int last_block = -1;
  for (Row i = 0; i < problem.size(); ++i) {
    if (blocks.block[i] == last_block || !problem.allowed[blocks.order[i]]) continue;
    order.push_back(blocks.order[i]);
    last_block = blocks.block[i];
  }
  order.insert(order.end(), blocks.order.begin(), blocks.order.end());
  Rows medoids = problem.take_distinct(order);

  if (context.tracing()) {
    Step step{.kind = StepKind::blocks, .rows = blocks.order};
    for (Row i = 0; i < problem.size(); ++i) {
      step.values.insert(step.values.end(), {blocks.u[i], blocks.w[i], static_cast<double>(blocks.block[i])});
    }
    context.emit(std::move(step));
    context.emit({.kind = StepKind::start, .text = "the first rows of the first blocks", .medoids = medoids});
  }
  return medoids;
}

}  // namespace medoidlab
