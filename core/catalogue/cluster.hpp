#pragma once

#include <map>
#include <string>
#include <vector>

#include "catalogue/method.hpp"

namespace medoidlab {

struct Settings {
  int k = 0;
  std::string method = "auto";
  Preparation preparation = {};
  MedoidRule medoids = MedoidRule::fullest;
  /// Rows of the user's table.
  Rows start = {};
  std::map<std::string, double> parameters = {};
};

/// Checks the method and its parameters, and fills in every default.
Settings with_defaults(Settings settings);

/// A clustering whose clusters are numbered by falling size. Rows are those of the dataset.
struct Result : Clustering {
  std::vector<int> sizes;
  /// The clusters in the order that wins a tie between equally near medoids.
  std::vector<int> tie_order;
};

/// Runs a method of the catalogue on rows prepared with `with_defaults(settings).preparation`. The trace names rows of
/// the user's table.
Result cluster(const Dataset& data, const Settings& settings, const Context& context);

}  // namespace medoidlab
