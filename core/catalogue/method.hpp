#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "dataset/problem.hpp"
#include "run/clustering.hpp"

namespace medoidlab {

enum class Family { medoids, means, hierarchy };

/// What a method can cluster: anything, columns of any type but no distance matrix, or numeric columns alone.
enum class Takes { distances, columns, numbers };

struct Parameter {
  std::string name;
  std::string title;
  std::string summary;
  double initial;
  double min;
  double max;
  bool whole = true;
};

/// What the user chose for a method, checked against its entry and with defaults filled in.
struct Arguments {
  /// Empty unless the user chose the starting rows.
  Rows start = {};
  std::map<std::string, double> parameters = {};

  double number(const std::string& name) const { return parameters.at(name); }
  int whole(const std::string& name) const { return static_cast<int>(number(name)); }
};

/// A catalogue entry. Forms, help and comparison grids are made from these.
struct Method {
  std::string name;
  std::string title;
  /// One plain line for the user.
  std::string summary;
  std::string citation;
  Family family = Family::medoids;
  Takes takes = Takes::distances;
  Distance default_distance = Distance::gower;
  bool random = false;
  bool takes_start = false;
  std::vector<Parameter> parameters = {};
  std::function<Clustering(const Problem&, const Arguments&, const Context&)> run;
};

/// Every method, the default first.
const std::vector<Method>& methods();

}  // namespace medoidlab
