#pragma once

#include <vector>

#include "catalogue/method.hpp"

namespace medoidlab {

// The catalogue in parts, each in the order in which users see it.

/// k-medoids methods that differ in their start, and then alternate.
std::vector<Method> alternating_entries();
/// k-medoids methods that swap a medoid for another row.
std::vector<Method> swapping_entries();
std::vector<Method> linkage_entries();

Parameter number_of_starts(int initial);

inline constexpr const char* kBlockPaper =
    "Kariyam, Abdurakhman, Subanar, Utami and Effendie (2022). Block-based k-medoids partitioning method with "
    "standardized data to improve clustering accuracy. Mathematical Modelling of Engineering Problems 9(6), 1613–1621.";
inline constexpr const char* kFasterPamPaper =
    "Schubert and Rousseeuw (2021). Fast and eager k-medoids clustering: O(k) runtime improvement of the PAM, CLARA, "
    "and CLARANS algorithms. Information Systems 101, 101804.";

}  // namespace medoidlab
