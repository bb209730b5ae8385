#include "catalogue/choices.hpp"

namespace medoidlab {

const std::vector<Choice<Scale>>& scales() {
  static const std::vector<Choice<Scale>> all{
      {Scale::none, "none", "None", "Values as they are. Columns with large numbers outweigh the rest."},
      {Scale::z, "z", "Z-score", "Subtracts the mean and divides by the standard deviation, so columns count alike."},
      {Scale::minmax, "minmax", "Min–max", "Stretches each column to run from 0 to 1, or to the factor."},
      {Scale::rank, "rank", "Rank", "Uses each value's place in order, so extreme values lose their pull."},
      {Scale::robust, "robust", "Robust", "Subtracts the median and divides by the interquartile range."},
      {Scale::sd, "sd", "Standard deviation", "Divides by the standard deviation, and keeps zero where it is."},
      {Scale::range, "range", "Range", "Divides by the gap between the largest and smallest value."},
      {Scale::max, "max", "Maximum", "Divides by the largest value."},
      {Scale::mean, "mean", "Mean", "Divides by the mean, so 1 is an average value."},
  };
  return all;
}

const std::vector<Choice<Distance>>& distances() {
  static const std::vector<Choice<Distance>> all{
      {Distance::gower, "gower", "Gower",
       "The average difference over all columns, each from 0 to 1. Suits any mix of numbers and categories."},
      {Distance::euclidean, "euclidean", "Euclidean",
       "The straight-line distance between the numbers, plus 1 for each category that differs."},
      {Distance::manhattan, "manhattan", "Manhattan",
       "The sum of the differences between the numbers, plus 1 for each category that differs."},
      {Distance::chebyshev, "chebyshev", "Chebyshev",
       "The largest difference in any one number, plus 1 for each category that differs."},
      {Distance::canberra, "canberra", "Canberra",
       "The sum of the differences, each relative to the two values' size, plus 1 for each category that differs."},
      {Distance::matching, "matching", "Simple matching",
       "The share of columns that differ, with every column taken as a category."},
  };
  return all;
}

}  // namespace medoidlab
