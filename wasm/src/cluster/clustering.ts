import type { Distance, ResolvedSettings } from './settings.ts';
import type { Trace } from './step.ts';

/** Something that the user should know about a result. `text` counts rows from 1. */
export interface Note {
  /** For programs: `constant-column`, `squashed-column`, `rows-left-out`, `no-shared-column`, `sampled` and so on. */
  code: string;
  text: string;
}

/** How one column was scaled: (x − offset) / divisor, or by interpolation from `knots` to `knotValues` for ranks. */
export interface FittedColumn {
  name: string;
  kind: 'quantity' | 'category' | 'presence';
  weight: number;
  /** For ordinal and categorical columns. An ordinal's x is its level number, from 1. */
  levels: string[];
  offset: number;
  divisor: number;
  knots: number[];
  knotValues: number[];
}

/** All that is needed to measure a new row as the clustered rows were measured. */
export interface Fit {
  distance: Distance;
  columns: FittedColumn[];
  /** The distance given to two rows that share no column. */
  gapDistance: number;
}

/** The merges of an agglomerative method, in order. Below `table.rows` a child is a row; `table.rows + i` is merge i. */
export interface Tree {
  left: Int32Array;
  right: Int32Array;
  heights: Float64Array;
}

export interface Clustering {
  settings: ResolvedSettings;
  /** For each row of the table its cluster, or -1 if it was left out. Cluster 0 is the largest. */
  labels: Int32Array;
  /** For each row its distance to its cluster's medoid (for k-means, centre); NaN if it was left out. */
  distances: Float64Array;
  /** Each cluster's medoid row. For k-means, the row nearest to the centre. */
  medoids: number[];
  sizes: number[];
  /** Each cluster's medoid or centre as a scaled row, end to end. Empty for a distance matrix. */
  centres: number[];
  /** The clusters in the order that wins a tie between equally near medoids. */
  tieOrder: number[];
  /** The sum of `distances`; for k-means, of their squares. */
  cost: number;
  /** The cost at the start and after each iteration. */
  history: number[];
  /** The paper's total deviation (Eq. 12) beside each cost in `history`, for methods that alternate on columns. */
  deviations: number[];
  iterations: number;
  /** For `auto`: the cost of the Block-KM result that it started from. */
  blockCost: number | null;
  tree: Tree | null;
  /** Null for a distance matrix. */
  fit: Fit | null;
  notes: Note[];
  trace: Trace | null;
}

/** What a set of medoids gives, with no search. */
export interface Assignment {
  /** For each row the index of its nearest medoid, or -1 if it was left out. */
  labels: Int32Array;
  distances: Float64Array;
  cost: number;
}

/** The rows and columns that distances are taken over, after scaling. */
export interface ScaledTable {
  /** The rows of the table that are kept. */
  rows: Int32Array;
  /** One value for each of `rows`. A category is the number that Block-KM counts it as. */
  columns: { name: string; values: Float64Array }[];
}
