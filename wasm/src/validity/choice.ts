import type { Note } from '../cluster/clustering.ts';
import type { Settings } from '../cluster/settings.ts';

/** Settings for work that tries its own values of k. Any `k` or `start` is ignored. */
export type SweepSettings = Omit<Settings, 'k'> & { k?: number };

export interface ChooseKOptions {
  /** The largest k to try. Default 20; fewer where the rows cannot give so many. */
  maxK?: number;
}

export interface KScores {
  k: number;
  /** On a sample, scaled up to the whole table. */
  cost: number;
  silhouette: number;
  daviesBouldin: number | null;
  calinskiHarabasz: number | null;
}

export interface ChoiceOfK {
  /** The k with the highest silhouette; the smaller on a tie. */
  best: number;
  /** Why, in a few sentences for the user. */
  reason: string;
  /** The k at which the cost curve bends most, or null if it has no clear bend. */
  elbow: number | null;
  /** One row for each k, from 2. */
  table: KScores[];
  /** Null if every row was used; otherwise the size of the sample. */
  sample: number | null;
  notes: Note[];
}

/** How well each cluster is found again when the rows are resampled. */
export interface Stability {
  /** For each cluster, the mean Jaccard similarity to its best match; null if no resample held any of its rows. */
  jaccard: (number | null)[];
  resamples: number;
  /** Null if resamples were drawn from every row; otherwise the size of the sample that they were drawn from. */
  sample: number | null;
  notes: Note[];
}

export type Structure = 'clear' | 'weak' | 'none';

/** The silhouettes of one kind of copy that has no clusters, and how far the table's own stands above them. */
export interface Copies {
  silhouettes: number[];
  mean: number;
  structure: Structure;
}

/** Whether the table holds clusters at all, judged against copies of it that hold none. */
export interface Verdict {
  structure: Structure;
  /** "Clear structure", "Weak structure" or "No clear structure". */
  title: string;
  /** The evidence, in a few sentences for the user. */
  text: string;
  /** The k that was judged, and the silhouette of the table's k medoids. */
  k: number;
  silhouette: number;
  /** Copies with each column shuffled by itself. Null for a distance matrix or a single column. */
  shuffled: Copies | null;
  /** Copies that are one smooth cloud with the table's own spread and correlations. */
  smooth: Copies;
  /** Null if every row was used; otherwise the size of the sample. */
  sample: number | null;
  notes: Note[];
}
