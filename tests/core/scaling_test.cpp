#include <algorithm>
#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>
#include <cmath>

#include "catalogue/choices.hpp"
#include "data/sorting.hpp"
#include "run/random.hpp"

using namespace medoidlab;
using Catch::Approx;

TEST_CASE("each scaling gives the value worked out by hand") {
  // Mean 5, quartiles 2, 4 and 5; the ranks are 1, 2, 3, 4 and 5.
  const std::vector<double> values{2, 1, kMissing, 4, 5, 13};
  const auto scaled = [&](Scale scale, double factor = 1) { return fit_scaling(values, scale, factor)(4); };
  const double deviation = std::sqrt(90.0 / 4);
  CHECK(scaled(Scale::none) == 4);
  CHECK(scaled(Scale::z) == Approx(-1 / deviation));
  CHECK(scaled(Scale::sd) == Approx(4 / deviation));
  CHECK(scaled(Scale::range) == Approx(4.0 / 12));
  CHECK(scaled(Scale::max) == Approx(4.0 / 13));
  CHECK(scaled(Scale::mean) == Approx(0.8));
  CHECK(scaled(Scale::minmax, 5) == Approx(1.25));
  CHECK(scaled(Scale::rank, 5) == Approx(2.5));
  CHECK(fit_scaling(values, Scale::robust, 1)(13) == Approx(3));
}

TEST_CASE("tied values share their average rank, and new values are interpolated") {
  const Scaling ranks = fit_scaling(std::vector<double>{10, 10, 20, 30, 30, 30}, Scale::rank, 1);
  CHECK(ranks(20) == Approx(1.5 / 3.5));
  CHECK(ranks(15) == Approx(0.75 / 3.5));
  CHECK(ranks(-5) == 0);
  CHECK(ranks(99) == 1);
  CHECK(std::isnan(ranks(kMissing)));
}

TEST_CASE("a divisor of zero gives way to the range") {
  const std::vector<double> values{-3, 0, 0, 0, 0, 3};
  for (const Scale scale : {Scale::mean, Scale::robust}) {
    const Scaling scaling = fit_scaling(values, scale, 1);
    CHECK(scaling.fell_back);
    CHECK(scaling(3) == 0.5);
  }
}

TEST_CASE("the order of the rows changes no bit of a scaling") {
  Random random(5);
  std::vector<double> values(999);
  for (double& value : values) value = std::exp(5 * random.normal());
  for (const auto& choice : scales()) {
    const double before = fit_scaling(values, choice.value, 1)(1.5);
    random.shuffle(values);
    CHECK(fit_scaling(values, choice.value, 1)(1.5) == before);
  }
}

TEST_CASE("the radix sort equals a stable comparison sort") {
  Random random(6);
  for (const Row size : {0, 1, 31, 33, 5000}) {
    std::vector<double> values(size);
    for (double& value : values) {
      const double kinds[] = {random.normal(), std::round(random.normal()), 1e30 * random.normal(), -0.0, kMissing};
      value = kinds[random.below(5)];
    }
    Rows expected = all_rows(size);
    std::erase_if(expected, [&](Row row) { return std::isnan(values[row]); });
    std::ranges::stable_sort(expected, [&](Row a, Row b) { return values[a] < values[b]; });
    CHECK(sorted_rows(values) == expected);
  }
}
