/** A cluster's values in a numeric, date or ordinal column, in the file's own units. */
export interface Spread {
  mean: number;
  min: number;
  lower: number;
  median: number;
  upper: number;
  max: number;
}

/** One cluster in one column. */
export interface ClusterProfile {
  /** How many of its rows have a value here. */
  present: number;
  /** Its rows in each of the column's `bins`. */
  counts: number[];
  /** Null for nominal and binary columns, and where no row has a value. An ordinal's values are level numbers, from 0. */
  spread: Spread | null;
  /** For nominal and binary columns, the bin that is most over-represented here; for ordinals, the median's. */
  typical: number | null;
  /**
   * How far the cluster lies from the whole table, in standard deviations: of the value or, for nominal and binary
   * columns, of being in the `typical` bin (for binary ones, of having the trait).
   */
  contrast: number;
}

export interface ColumnProfile {
  name: string;
  /** The column's index in the table. */
  column: number;
  /** The share of the column's variation that lies between the clusters, beyond chance, from 0 to 1. */
  separation: number;
  /** For numeric and date columns the edges of the histogram's bins; otherwise empty. */
  edges: number[];
  /** For other columns the level that each bin counts; -1 gathers the rarest where there are many. */
  levels: number[];
  /** All clustered rows together. */
  overall: ClusterProfile;
  /** Empty for a column with no values, and past the first 300 columns (fewer when k is above 66). */
  clusters: ClusterProfile[];
}

/** Something that sets a cluster apart. */
export interface Trait {
  /** The column's name. */
  name: string;
  /** Such as "high income" or "mostly married". */
  phrase: string;
  /** The figures behind it, such as "mean 52,300 (38,100 overall)". */
  detail: string;
}

export interface ClusterDescription {
  size: number;
  /** The strongest first. Empty for a distance matrix, or where nothing stands out. */
  traits: Trait[];
  /** Such as "Older, high income, mostly married". */
  sentence: string;
}

/** What the clusters are. */
export interface Profile {
  /** The feature columns, the one that separates the clusters most first. Empty for a distance matrix. */
  columns: ColumnProfile[];
  clusters: ClusterDescription[];
}
