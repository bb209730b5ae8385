#include "catalogue/method.hpp"
#include "medoids/alternate.hpp"
#include "medoids/auto.hpp"
#include "medoids/fasterpam.hpp"
#include "medoids/starts.hpp"

namespace medoidlab {
namespace {

const char* const kBlockPaper =
    "Kariyam, Abdurakhman, Subanar, Utami and Effendie (2022). Block-based k-medoids partitioning method with "
    "standardized data to improve clustering accuracy. Mathematical Modelling of Engineering Problems 9(6), 1613–1621.";
const char* const kFasterPamPaper =
    "Schubert and Rousseeuw (2021). Fast and eager k-medoids clustering: O(k) runtime improvement of the PAM, CLARA, "
    "and CLARANS algorithms. Information Systems 101, 101804.";

Parameter iteration_limit() {
  return {"iterations", "Iteration limit", "0 runs until nothing changes. The paper stops at 10.", 0, 0, 10'000};
}

AlternateOptions alternate_options(const Arguments& arguments) {
  return {.max_iterations = arguments.whole("iterations")};
}

}  // namespace

const std::vector<Method>& methods() {
  static const std::vector<Method> all{
      {.name = "auto",
       .title = "Automatic",
       .summary = "Block-KM, then a search for better medoids. The same rows always give the same clusters.",
       .citation = std::string(kBlockPaper) + " " + kFasterPamPaper,
       .run = [](const Problem& problem, const Arguments& /*arguments*/,
                 const Context& context) { return auto_medoids(problem, context); }},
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
  };
  return all;
}

}  // namespace medoidlab
