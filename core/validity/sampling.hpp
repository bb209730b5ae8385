#pragma once

#include <string>

#include "dataset/dataset.hpp"

namespace medoidlab {

/// All rows in a mixed-up order that follows from their values alone, so not from the order of the file.
Rows content_order(const Dataset& data);

/// `most` rows for work that repeats on them, or fewer on a table so wide that it would be slow; but enough for k.
Row working_size(const Dataset& data, Row most, int k);

/// About `size` rows at random from `order`, with rare rows added if it takes them to give k clusters.
Rows draw_rows(const Dataset& data, RowSpan order, Row size, int k, Random random, const Context& context);

/// "<what> estimated from a sample of 2,000 of the 32,561 rows."
Note sampled_note(const std::string& what, Row sample, Row rows);

}  // namespace medoidlab
