#pragma once

#include "requests.hpp"

namespace medoidlab::bindings {

/// `request.labels`, one for each of `rows` rows, each -1 or below k.
Labels labels_from(const val& request, Row rows, int k);

/// `request.medoids` as rows of the dataset.
Rows medoids_from(const val& request, const Dataset& data);

/// 0 becomes null.
inline val count_or_null(int count) { return count > 0 ? val(count) : val::null(); }

/// A finished clustering, in the dataset's rows.
struct Partition {
  Labels labels;
  Rows medoids;
};

/// Refuses labels and medoids that cannot be a clustering of this dataset.
Partition partition_from(const val& request, const Dataset& data);

}  // namespace medoidlab::bindings
