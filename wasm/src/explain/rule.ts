import type { Distance } from '../cluster/settings.ts';
import type { Table } from '../table/table.ts';
import type { Breakdown } from './rows.ts';

const MISMATCH = 'A category that differs adds its weight.';

const RULES: Record<Distance, string> = {
  gower:
    'A part is the difference over the range of the column, or 1 for a category that differs, times the share that the column has of the total weight.',
  matching: 'A column that differs adds its share of the total weight.',
  manhattan: `A part is the difference of the scaled values, times the weight. ${MISMATCH}`,
  euclidean: `The straight-line distance is shared out in proportion to the squared differences of the scaled values. ${MISMATCH}`,
  chebyshev: `Only the largest difference of the scaled values counts. ${MISMATCH}`,
  canberra: `A part is |x − y| / (|x| + |y|) for the scaled values, times the weight. ${MISMATCH}`,
};

/** How a distance was taken apart, in words. */
export function ruleOf(table: Table, distance: Distance, breakdowns: Breakdown[]): string {
  if (table.matrix) return 'The distances come from the file, so they have no parts.';
  const rules = [RULES[distance]];
  if (breakdowns.some(({ parts }) => parts.some(Number.isNaN))) {
    rules.push('A column that cannot be compared has no part, and the others stand in for it.');
  }
  if (breakdowns.some(({ parts, distance }) => distance > 0 && parts.every(Number.isNaN))) {
    rules.push('Rows with no column in common are given the mean distance.');
  }
  return rules.join(' ');
}
