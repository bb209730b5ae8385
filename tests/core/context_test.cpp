#include "run/context.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>

#include "run/messages.hpp"

using namespace medoidlab;

TEST_CASE("parallel work visits each item once, nested or not") {
  const Context context({.threads = 3});
  std::vector<int> visits(1000);
  context.parallel_for(10, 1, [&](Row outer, Row /*end*/) {
    context.parallel_for(100, 7, [&](Row begin, Row end) {
      for (Row i = begin; i < end; ++i) ++visits[outer * 100 + i];
    });
  });
  CHECK(std::ranges::count(visits, 1) == 1000);
}

TEST_CASE("a parallel sum does not depend on the number of threads") {
  const auto term = [](Row begin, Row /*end*/) { return 1.0 / (1 + begin); };
  CHECK(Context({.threads = 3}).parallel_sum(5000, 1, term) == Context().parallel_sum(5000, 1, term));
}

TEST_CASE("an error on any thread reaches the caller") {
  const auto task = [](Row begin, Row /*end*/) {
    if (begin == 77) throw Refusal("no");
  };
  CHECK_THROWS_AS(Context({.threads = 3}).parallel_for(100, 1, task), Refusal);
}

TEST_CASE("cancelling stops work that is under way on every thread") {
  int polls = 0;
  const Context context({.threads = 3, .poll = [&](std::string_view, double) { return ++polls < 3; }});
  const auto endless = [&](Row /*begin*/, Row /*end*/) {
    while (true) context.checkpoint();
  };
  CHECK_THROWS_AS(context.parallel_for(3, 1, endless), Cancelled);
  CHECK(polls == 3);
}

TEST_CASE("steps from nested subsets name the original rows") {
  Trace trace;
  const Context context = Context({.trace = &trace}).within(Rows{10, 20, 30}).within(Rows{2, 0});
  context.emit({.kind = StepKind::swap, .medoids = {0}, .leaving = 1, .entering = 0});
  CHECK(trace.steps()[0].medoids == Rows{30});
  CHECK(trace.steps()[0].leaving == 10);
}

TEST_CASE("the trace is bounded, counts what it leaves out and keeps the end") {
  Trace trace;
  trace.add({.kind = StepKind::blocks, .rows = all_rows(500), .values = std::vector<double>(1500)});
  for (int i = 0; i < 5000; ++i) trace.add({.kind = StepKind::assign});
  trace.add({.kind = StepKind::finish});
  CHECK(trace.steps()[0].omitted_rows == 300);
  CHECK(trace.steps()[0].values.size() == 600);
  CHECK(std::ssize(trace.steps()) + trace.omitted() == 5002);
  CHECK(std::ssize(trace.steps()) == Trace::kMostSteps + 1);
  CHECK(trace.steps().back().kind == StepKind::finish);
}
