/** Rough running times from a table's shape. They need no clock, so every machine leaves out the same cells. */
import type { Distance } from '../cluster/settings.ts';
import type { Column, Table } from '../table/table.ts';

/** Work is counted in column terms of a distance. */
const TERMS_A_SECOND = 5e9;
/** What a distance costs beside its columns. */
const OVERHEAD = 4;
/** `auto` works within a budget, whatever the table. */
const MOST_SEARCH_TERMS = 2e10;
const MOST_SILHOUETTE_TERMS = 3e10;
const MOST_CROW_ROWS = 5000;

/** Under these, a cluster's medoid and the silhouettes come from sorted columns, unless there are gaps. */
const ADDITIVE: Distance[] = ['gower', 'manhattan', 'matching'];

interface Work {
  rows: number;
  k: number;
  /** One distance; one row against all; every pair; alternating until it settles. */
  one: number;
  pass: number;
  pairs: number;
  alternation: number;
}

const METHOD_WORK: Record<string, (work: Work) => number> = {
  auto: ({ pairs, alternation }) => Math.min(6 * pairs + alternation, MOST_SEARCH_TERMS),
  'block-km': ({ alternation }) => alternation,
  alternate: ({ alternation }) => alternation,
  purity: ({ alternation }) => alternation,
  sfkm: ({ pairs, alternation }) => 2 * pairs + alternation,
  skm: ({ alternation }) => 16 * alternation,
  fkm: ({ alternation }) => 8 * alternation,
  crow: ({ rows, k, one, alternation }) => 1800 * k * Math.min(rows, MOST_CROW_ROWS) * one + alternation,
  pam: ({ pairs }) => 6 * pairs,
  'random-swap': ({ pairs, k }) => (3 + k / 5) * pairs,
  fasterpam: ({ pairs }) => pairs,
  clara: ({ rows, k, one, pass }) => 15 * Math.min(rows, 40 + 2 * k) ** 2 * one + 20 * k * pass,
  clarans: ({ rows, k, pass }) => 8 * Math.min(Math.max((k * rows) / 80, 250), 2500) * pass,
  kmeans: ({ k, pass }) => 120 * k * pass,
  single: ({ pairs }) => 2 * pairs,
};

/** For the other linkages, and any method that is not listed. */
const usualWork = ({ pairs }: Work) => 3 * pairs;

const isQuantity = ({ type }: Column) => type !== 'nominal' && type !== 'binary';

export interface Effort {
  clustering(method: string): number;
  scoring: number;
}

/** Estimated seconds on one core, where `rows` of the table are clustered. */
export function estimateEffort(table: Table, rows: number, k: number, distance: Distance): Effort {
  const features = table.matrix ? [] : table.columns.filter(({ role }) => role === 'feature');
  const complete = !table.matrix && !features.some(({ values }) => values.includes(Number.NaN));
  const bySorting = complete && ADDITIVE.includes(distance);
  // Among points in space, bounds from a cluster's moments rule out nearly every row as its medoid.
  const byMoments = complete && distance === 'euclidean' && features.every(isQuantity);
  const one = features.length + OVERHEAD;
  const pass = rows * one;
  const pairs = (rows * pass) / 2;
  const sweeps = bySorting ? (300 + 20 * k) * pass : Infinity;
  const moments = byMoments ? (300 + 20 * (k + features.length)) * pass : Infinity;
  const alternation = Math.min(sweeps, moments, (3 * pairs) / k + 20 * k * pass);
  const work = { rows, k, one, pass, pairs, alternation };
  return {
    clustering: (method) => (METHOD_WORK[method] ?? usualWork)(work) / TERMS_A_SECOND,
    scoring: Math.min(sweeps, pairs, MOST_SILHOUETTE_TERMS) / TERMS_A_SECOND,
  };
}
