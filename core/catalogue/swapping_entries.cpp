#include <utility>

#include "catalogue/entries.hpp"
#include "medoids/clara.hpp"
#include "medoids/fasterpam.hpp"
#include "medoids/pam.hpp"
#include "medoids/random_swaps.hpp"
#include "medoids/starts.hpp"

namespace medoidlab {

std::vector<Method> swapping_entries() {
  const std::string book =
      "Kaufman and Rousseeuw (1990). Finding Groups in Data: An Introduction to Cluster Analysis. Wiley";
  return {
      {.name = "pam",
       .title = "PAM",
       .summary =
           "The classic: builds medoids one by one, then takes the best of all swaps until none lowers the cost.",
       .citation = book + ", chapter 2.",
       .takes_start = true,
       .run = [](const Problem& problem, const Arguments& arguments,
                 const Context& context) { return pam(problem, arguments.start, context); }},
      {.name = "random-swap",
       .title = "PAM by random swaps",
       .summary = "The textbook PAM: tries random swaps and keeps each that lowers the cost, until all have failed.",
       .citation = "The classroom form of PAM, after " + book + ", chapter 2.",
       .random = true,
       .takes_start = true,
       .run = [](const Problem& problem, const Arguments& arguments,
                 const Context& context) { return random_swap(problem, arguments.start, context); }},
      {.name = "fasterpam",
       .title = "FasterPAM",
       .summary = "Swaps a medoid for another row whenever that lowers the cost, until no swap does.",
       .citation = kFasterPamPaper,
       .random = true,
       .takes_start = true,
       .run =
           [](const Problem& problem, const Arguments& arguments, const Context& context) {
             Rows start = chosen_or_random_start(problem, arguments.start, context);
             Random random = context.random(1);
             if (arguments.start.empty()) start = settle_on_samples(problem, std::move(start), random, context);
             return fasterpam(problem, start, context);
           }},
      {.name = "clara",
       .title = "CLARA",
       .summary = "Runs PAM on small samples and keeps the medoids that serve all rows best. Quick but rough.",
       .citation = book + ", chapter 3.",
       .random = true,
       .parameters = {{"samples", "Samples", "How many samples to try.", static_cast<double>(ClaraOptions().samples), 1,
                       1000},
                      {"sample-size", "Rows in a sample", "0 takes 40, and 2 more for each cluster.", 0, 0, 10'000}},
       .run =
           [](const Problem& problem, const Arguments& arguments, const Context& context) {
             return clara(problem, {arguments.whole("samples"), arguments.whole("sample-size")}, context);
           }},
      {.name = "clarans",
       .title = "CLARANS",
       .summary = "Tries random swaps until many in a row have failed, starts again, and keeps the cheapest.",
       .citation = "Ng and Han (2002). CLARANS: a method for clustering objects for spatial data mining. IEEE "
                   "Transactions on Knowledge and Data Engineering 14(5), 1003–1016.",
       .random = true,
       .parameters = {number_of_starts(ClaransOptions().starts),
                      {"neighbours", "Failed swaps allowed",
                       "A start ends after this many in a row. 0 takes 1.25% of all swaps, from 250 to 2,500.", 0, 0,
                       1'000'000}},
       .run =
           [](const Problem& problem, const Arguments& arguments, const Context& context) {
             return clarans(problem, {arguments.whole("starts"), arguments.whole("neighbours")}, context);
           }},
  };
}

}  // namespace medoidlab
