#include "catalogue/entries.hpp"
#include "hierarchy/agglomerate.hpp"

namespace medoidlab {
namespace {

Method entry(Linkage linkage, const char* name, const char* title, const char* summary, const char* citation) {
  const bool geometric = squares_distances(linkage) || linkage == Linkage::ward_d;
  return {.name = name,
          .title = title,
          .summary = summary,
          .citation = citation,
          .family = Family::hierarchy,
          .default_distance = geometric ? Distance::euclidean : Distance::gower,
          .run = [linkage](const Problem& problem, const Arguments& /*arguments*/, const Context& context) {
            return agglomerate(problem, linkage, context);
          }};
}

}  // namespace

std::vector<Method> linkage_entries() {
  const char* const lance =
      "Lance and Williams (1967). A general theory of classificatory sorting strategies: 1. Hierarchical systems. The "
      "Computer Journal 9(4), 373–380.";
  const char* const murtagh =
      "Murtagh and Legendre (2014). Ward's hierarchical agglomerative clustering method: which algorithms implement "
      "Ward's criterion? Journal of Classification 31(3), 274–295.";
  return {
      entry(Linkage::single, "single", "Single linkage",
            "Joins the clusters whose nearest rows are nearest. Follows long shapes, but chains through noise.", lance),
      entry(Linkage::complete, "complete", "Complete linkage",
            "Joins the clusters whose farthest rows are nearest. Gives compact clusters of like width.", lance),
      entry(Linkage::average, "average", "Average linkage",
            "Joins the clusters with the least mean distance between their rows.", lance),
      entry(Linkage::mcquitty, "mcquitty", "McQuitty linkage",
            "Like average linkage, but the two parts of a cluster count equally, whatever their sizes.",
            "McQuitty (1966). Similarity analysis by reciprocal pairs for discrete and continuous data. Educational "
            "and Psychological Measurement 26(4), 825–831."),
      entry(Linkage::centroid, "centroid", "Centroid linkage",
            "Joins the clusters whose means are nearest. A merge can be lower than the one before it.", lance),
      entry(Linkage::ward, "ward", "Ward's method",
            "Joins the clusters that add least to the sum of squares. The same as ward.D2 in R.", murtagh),
      entry(Linkage::ward_d, "ward-d", "Ward's method, unsquared",
            "Ward's rule on distances that are not squared first. The same as ward.D in R.", murtagh),
  };
}

}  // namespace medoidlab
