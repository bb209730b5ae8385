import type { Fit, Note } from '../cluster/clustering.ts';
import type { ExpectedColumn, ReadOptions } from '../read/reading.ts';

/** All that is needed to assign new rows, as plain JSON. */
export interface Model {
  /** The method that made the clusters. */
  method: string;
  /** One for each cluster. */
  names: string[];
  fit: Fit;
  /** Each cluster's medoid or centre as a scaled row. Null is a missing cell. */
  centres: (number | null)[][];
  /** The clusters in the order that wins a tie. */
  tieOrder: number[];
  /** A row further than this from every medoid is flagged. */
  farDistance: number;
  /** With `drop`, a row with a missing cell is left out, as it was in the fit. */
  missing: 'keep' | 'drop';
  /** Pass these to `readTable`, so that new cells mean what the fitted ones did. */
  readOptions: Pick<ReadOptions, 'missing' | 'notMissing' | 'keepSpellings'> & { expect: ExpectedColumn[] };
}

export interface ModelOptions {
  /** One for each cluster. Default "Cluster 1" and so on. */
  names?: string[];
  /** The columns before any edits, if a type was changed. */
  asRead?: ExpectedColumn[];
  /** What the table was read with. */
  readOptions?: ReadOptions;
}

/** The cells of one column that hold a level that the model has not met. */
export interface Unseen {
  column: string;
  levels: string[];
  rows: number[];
}

export interface Prediction {
  /** For each row its cluster, or -1 if it was left out. */
  labels: Int32Array;
  /** For each row its distance to its cluster's medoid or centre; NaN if it was left out. */
  distances: Float64Array;
  /** The rows that are far from every medoid. They still have a label. */
  far: number[];
  unseen: Unseen[];
  /** `far-rows`, `unseen-levels` and `rows-left-out`. */
  notes: Note[];
}
