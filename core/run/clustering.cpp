#include "run/clustering.hpp"

namespace medoidlab {

std::vector<Rows> members_of(LabelSpan labels, int k) {
  std::vector<Rows> members(k);
  for (Row row = 0; row < std::ssize(labels); ++row) members[labels[row]].push_back(row);
  return members;
}

}  // namespace medoidlab
