#include "run/random.hpp"

namespace medoidlab {

Rows Random::sample(Row population, Row count) {
  if (count >= population) return all_rows(population);
  // Floyd's method draws exactly `count` times.
  std::vector<bool> taken(population);
  for (Row last = population - count; last < population; ++last) {
    const Row drawn = below(last + 1);
    taken[taken[drawn] ? last : drawn] = true;
  }
  Rows rows;
  rows.reserve(count);
  for (Row row = 0; row < population; ++row) {
    if (taken[row]) rows.push_back(row);
  }
  return rows;
}

double Random::normal() {
  // Twelve uniform draws have variance 1, and need no logarithm, whose last bit differs between libraries.
  double sum = -6;
  for (int i = 0; i < 12; ++i) sum += uniform();
  return sum;
}

}  // namespace medoidlab
