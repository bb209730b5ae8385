/** One row's distance to one medoid, taken apart. */
export interface Breakdown {
  distance: number;
  /** What each of `columns` adds to the distance; NaN where the two rows cannot be compared on it. */
  parts: number[];
}

export interface RowExplanation {
  /** The names of the columns that distances are taken over. Empty for a distance matrix. */
  columns: string[];
  /** One for each cluster. */
  medoids: Breakdown[];
  /** How the parts were worked out, in a sentence for the user. */
  rule: string;
}

/** A row that is nearly as close to another cluster as to its own, or closer. */
export interface BorderRow {
  row: number;
  cluster: number;
  neighbour: number;
  silhouette: number;
}

/** A row that is unusually far from its medoid. */
export interface Outlier {
  row: number;
  cluster: number;
  distance: number;
  /** The distance beyond which a row of this cluster counts as an outlier. */
  fence: number;
}

/** Each list holds the most extreme first, and at most 1,000 rows; the counts are of all such rows. */
export interface OddRows {
  border: BorderRow[];
  borderCount: number;
  outliers: Outlier[];
  outlierCount: number;
}
