#pragma once

#include <vector>

#include "dataset/problem.hpp"

namespace medoidlab {

/// The paper's first stage: rows sorted by u, the standard deviation of their values, then by w, their sum.
struct Blocks {
  Rows order;
  /// These three follow `order`. A block is a run of rows whose u and w are equal within rounding.
  std::vector<double> u;
  std::vector<double> w;
  std::vector<int> block;
};

Blocks find_blocks(const ScaledTable& table, const Context& context);

/// The block order with ties broken by the rows' values, so that it does not depend on the order of the file.
Rows canonical_order(const ScaledTable& table, const Context& context);

/// The first rows of the first k blocks, then further distinct rows if the blocks run out.
Rows block_start(const Problem& problem, const Context& context);

}  // namespace medoidlab
