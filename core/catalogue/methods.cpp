#include "catalogue/entries.hpp"
#include "means/kmeans.hpp"
#include "medoids/auto.hpp"

namespace medoidlab {
namespace {

Method auto_entry() {
  return {.name = "auto",
          .title = "Automatic",
          .summary = "Block-KM, then a search for better medoids. The same rows always give the same clusters.",
          .citation = std::string(kBlockPaper) + " " + kFasterPamPaper,
          .run = [](const Problem& problem, const Arguments& /*arguments*/, const Context& context) {
            return auto_medoids(problem, context);
          }};
}

Method kmeans_entry() {
  const KmeansOptions usual;
  return {
      .name = "kmeans",
      .title = "k-means",
      .summary = "Each cluster has a mean rather than a medoid. Fast, but for numbers only, and swayed by outliers.",
      .citation =
          "Lloyd (1982). Least squares quantization in PCM. IEEE Transactions on Information Theory 28(2), "
          "129–137. Arthur and Vassilvitskii (2007). k-means++: the advantages of careful seeding. "
          "Proceedings of SODA, 1027–1035.",
      .family = Family::means,
      .takes = Takes::numbers,
      .default_distance = Distance::euclidean,
      .random = true,
      .takes_start = true,
      .parameters = {number_of_starts(usual.starts),
                     {"iterations", "Iteration limit", "Each start stops here if it has not settled.",
                      static_cast<double>(usual.max_iterations), 1, 10'000}},
      .run = [](const Problem& problem, const Arguments& arguments, const Context& context) {
        const KmeansOptions options{arguments.whole("starts"), arguments.whole("iterations")};
        return kmeans(problem, arguments.start, options, context);
      }};
}

}  // namespace

Parameter number_of_starts(int initial) {
  return {
      "starts", "Starts", "How many times to start afresh. The cheapest result is kept.", static_cast<double>(initial),
      1,        1000};
}

const std::vector<Method>& methods() {
  static const std::vector<Method> all = [] {
    std::vector<Method> entries{auto_entry()};
    for (const auto& part : {alternating_entries(), swapping_entries(), {kmeans_entry()}, linkage_entries()}) {
      entries.insert(entries.end(), part.begin(), part.end());
    }
    return entries;
  }();
  return all;
}

}  // namespace medoidlab
