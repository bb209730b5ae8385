import type { Clustering, Note } from '../cluster/clustering.ts';

/** The part of a clustering that scoring and explaining read. */
export type Partition = Pick<Clustering, 'settings' | 'labels' | 'medoids'>;

export interface Silhouettes {
  /** Each row's silhouette, from -1 to 1: 0 alone in its cluster, NaN if it was left out. */
  byRow: Float64Array;
  /** For each row the other cluster that is nearest on average, or -1 if it was left out. */
  neighbours: Int32Array;
  /** Each cluster's mean. */
  byCluster: number[];
  /** Null if exact; otherwise every row was measured against a sample of this many rows. */
  sample: number | null;
}

export interface Confusion {
  /** The truth column's name. */
  column: string;
  /** The classes that occur, in the column's own order. Past 200, the largest 200. */
  classes: string[];
  /** `counts[cluster][class]`. */
  counts: number[][];
  /** For each cluster, the index in `classes` of the class that accuracy matches it with, or -1. */
  matches: number[];
  /** How many classes are not in `classes`, and for each cluster its rows in those. */
  otherClasses: number;
  otherCounts: number[];
}

/** How far two groupings of the same rows agree. Each is null where it is undefined. */
export interface Agreement {
  /** The share of rows in their class's cluster, under the best one-to-one matching. */
  accuracy: number | null;
  /** The adjusted Rand index. */
  ari: number | null;
  purity: number | null;
  /** Each class's best F1, weighted by the class's size. */
  f: number | null;
  /** The same, with every class counted equally. */
  macroF: number | null;
  /** Mutual information over the mean of the two entropies. */
  nmi: number | null;
}

export type ScoreName = 'silhouette' | 'daviesBouldin' | 'calinskiHarabasz' | keyof Agreement;

/** The scores of `Agreement` are taken against the truth column, on the rows where it has a value. */
export interface Scores extends Agreement {
  /** The mean over all clustered rows. */
  silhouette: number | null;
  daviesBouldin: number | null;
  calinskiHarabasz: number | null;
  /** For each score that is null, why. */
  reasons: Partial<Record<ScoreName, string>>;
  /** Null for one cluster. */
  silhouettes: Silhouettes | null;
  /** Null without a truth column. */
  confusion: Confusion | null;
  /** `sampled` where a score is an estimate; `truth-missing` where rows have no true class. */
  notes: Note[];
}
