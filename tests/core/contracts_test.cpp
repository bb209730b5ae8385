// Promises that every method of the catalogue keeps.
#include <algorithm>
#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>

#include "distance/stored.hpp"
#include "support/tables.hpp"

using namespace medoidlab;
using namespace medoidlab::testing;
using Catch::Approx;

namespace {

/// Calls `check` with each method on each sort of table that it takes, small and past the size where batches begin.
template <class Check>
void for_each_run(Check check) {
  const Shape shapes[] = {{.rows = 50, .numeric = 2, .nominal = 2, .gaps = 0.1, .weighted = true},
                          {.rows = 60, .numeric = 3},
                          {.rows = 530, .numeric = 5, .groups = 6}};
  for (const Method& method : methods()) {
    for (const Shape& shape : shapes) {
      if (method.takes == Takes::numbers && shape.nominal > 0) continue;
      CAPTURE(method.name, shape.rows);
      Settings settings{.k = 4, .method = method.name};
      if (shape.rows > 100) settings.preparation = {.scale = Scale::minmax};
      settings = with_defaults(settings);
      check(method, prepared(random_table(shape, 11), settings.preparation), settings);
    }
  }
}

void check_same(const Result& a, const Result& b) {
  CHECK(a.labels == b.labels);
  CHECK(a.medoids == b.medoids);
  CHECK(a.cost == b.cost);
  CHECK(a.history == b.history);
}

}  // namespace

TEST_CASE("threads, the trace and stored distances change no result") {
  for_each_run([](const Method& /*method*/, const Dataset& data, const Settings& settings) {
    const Result plain = cluster(data, settings, Context());
    check_same(plain, cluster(data, settings, Context({.threads = 3})));

    Trace trace;
    check_same(plain, cluster(data, settings, Context({.trace = &trace})));
    REQUIRE(trace.steps().size() > 1);
    CHECK(trace.steps().back().kind == StepKind::finish);
    CHECK(trace.steps().back().cost == plain.cost);

    Dataset stored = data;
    stored.distance = store(*data.distance, all_rows(data.size()), Context());
    check_same(plain, cluster(stored, settings, Context()));
  });
}

TEST_CASE("a result has k clusters by falling size, each with its medoid, and the cost that it claims") {
  for_each_run([](const Method& method, const Dataset& data, const Settings& settings) {
    const Result result = cluster(data, settings, Context());
    REQUIRE(std::ssize(result.medoids) == settings.k);
    CHECK(std::ranges::is_sorted(result.sizes, std::greater()));
    for (int cluster = 0; cluster < settings.k; ++cluster) {
      CHECK(result.labels[result.medoids[cluster]] == cluster);
      CHECK(std::ranges::count(result.labels, cluster) == result.sizes[cluster]);
    }
    if (method.family != Family::medoids) return;
    CHECK(result.cost == Approx(naive_cost(*data.distance, result.medoids)).epsilon(1e-12));
    const Problem problem = pose(data, settings.k);
    CHECK(std::ranges::all_of(result.medoids, [&](Row row) { return problem.allowed[row] != 0; }));
  });
}

TEST_CASE("every method can be cancelled") {
  for_each_run([](const Method& /*method*/, const Dataset& data, const Settings& settings) {
    const Context context({.threads = 3, .poll = [](std::string_view, double) { return false; }});
    CHECK_THROWS_AS(cluster(data, settings, context), Cancelled);
  });
}
