#include "catalogue/entries.hpp"
#include "medoids/alternate.hpp"
#include "medoids/crow.hpp"
#include "medoids/ranked_starts.hpp"
#include "medoids/restarted.hpp"
#include "medoids/starts.hpp"

namespace medoidlab {
namespace {

Parameter iteration_limit() {
  return {"iterations", "Iteration limit", "0 runs until nothing changes. The paper stops at 10.", 0, 0, 10'000};
}

AlternateOptions alternate_options(const Arguments& arguments) {
  return {.max_iterations = arguments.whole("iterations")};
}

std::vector<Parameter> crow_parameters() {
  const CrowOptions usual;
  return {
      {"crows", "Crows", "Each crow holds its own set of medoids.", static_cast<double>(usual.crows), 2, 200},
      {"flights", "Flights", "How many times each crow moves.", static_cast<double>(usual.flights), 1, 1000},
      {"flight-length", "Flight length", "The farthest that a crow flies, where 1 just reaches the place it follows.",
       usual.flight_length, 0.1, 5, false},
      {"awareness", "Awareness", "The chance that a crow is noticed and flies to random rows instead.", usual.awareness,
       0, 1, false},
      iteration_limit()};
}

}  // namespace

std::vector<Method> alternating_entries() {
  return {
      {.name = "block-km",
       .title = "Block-KM",
       .summary = "Starts from rows sorted by their spread and sum, then moves each medoid to its cluster's middle.",
       .citation = kBlockPaper,
       .takes = Takes::columns,
       .parameters = {iteration_limit()},
       .run = [](const Problem& problem, const Arguments& arguments,
                 const Context& context) { return block_km(problem, alternate_options(arguments), context); }},
      {.name = "alternate",
       .title = "Alternating",
       .summary = "From a chosen or random start, assigns the rows and moves each medoid to its cluster's middle.",
       .citation = "Maranzana (1964). On the location of supply points to minimize transport costs. Operational "
                   "Research Quarterly 15(3), 261–270.",
       .random = true,
       .takes_start = true,
       .parameters = {iteration_limit()},
       .run =
           [](const Problem& problem, const Arguments& arguments, const Context& context) {
             const Rows start = chosen_or_random_start(problem, arguments.start, context);
             return alternate(problem, start, alternate_options(arguments), context);
           }},
      {.name = "sfkm",
       .title = "Simple and fast (SFKM)",
       .summary = "Starts from the k most central rows, then alternates. Fails where those rows are identical.",
       .citation = "Park and Jun (2009). A simple and fast algorithm for K-medoids clustering. Expert Systems with "
                   "Applications 36(2), 3336–3341.",
       .parameters = {iteration_limit()},
       .run =
           [](const Problem& problem, const Arguments& arguments, const Context& context) {
             return alternate(problem, sfkm_start(problem, context), alternate_options(arguments), context);
           }},
      {.name = "skm",
       .title = "Simple (SKM)",
       .summary = "Alternates from many starts, each the most central row and random others, and keeps the cheapest.",
       .citation = "Budiaji and Leisch (2019). Simple k-medoids partitioning algorithm for mixed variable data. "
                   "Algorithms 12(9), 177.",
       .random = true,
       .parameters = {number_of_starts(20), iteration_limit()},
       .run =
           [](const Problem& problem, const Arguments& arguments, const Context& context) {
             return skm(problem, arguments.whole("starts"), alternate_options(arguments), context);
           }},
      {.name = "fkm",
       .title = "Flexible (FKM)",
       .summary = "Alternates from random members of Block-KM's first groups, and keeps the cheapest. Our reading.",
       .citation = std::string("Our reading of flexible k-medoids as described in: ") + kBlockPaper,
       .takes = Takes::columns,
       .random = true,
       .parameters = {number_of_starts(10), iteration_limit()},
       .run =
           [](const Problem& problem, const Arguments& arguments, const Context& context) {
             return fkm(problem, arguments.whole("starts"), alternate_options(arguments), context);
           }},
      {.name = "purity",
       .title = "Purity start",
       .summary =
           "Starts from rows spaced out by their largest value's share of their sum, then alternates. Our reading.",
       .citation = "Our reading, after Dinata, Retno and Hasdyna (2021), doi:10.18280/ria.350302.",
       .takes = Takes::numbers,
       .parameters = {iteration_limit()},
       .run =
           [](const Problem& problem, const Arguments& arguments, const Context& context) {
             return alternate(problem, purity_start(problem, context), alternate_options(arguments), context);
           }},
      {.name = "crow",
       .title = "Crow search",
       .summary =
           "A flock of trial solutions follow each other's best finds; the best is then alternated. Our reading.",
       .citation = std::string("Our reading of the crow-search hybrid KMCSA as described in: ") + kBlockPaper,
       .random = true,
       .parameters = crow_parameters(),
       .run =
           [](const Problem& problem, const Arguments& arguments, const Context& context) {
             const CrowOptions options{arguments.whole("crows"), arguments.whole("flights"),
                                       arguments.number("flight-length"), arguments.number("awareness")};
             return crow(problem, options, alternate_options(arguments), context);
           }},
  };
}

}  // namespace medoidlab
