/** Typed columns: what the reader makes and the engine takes. Rows count from 0 throughout the library. */

export type ColumnType = 'numeric' | 'ordinal' | 'nominal' | 'binary' | 'date' | 'text';

/** Only features are clustered. An `id` names rows; a `truth` column is what clusters are scored against. */
export type ColumnRole = 'feature' | 'id' | 'truth' | 'ignored';

export interface Column {
  /** Unique within its table. */
  name: string;
  type: ColumnType;
  role: ColumnRole;
  /**
   * One value a row, NaN where the cell is missing: the number, a date's days since 1970, or a category's index in
   * `levels`.
   */
  values: Float64Array;
  /** The categories of an ordinal, nominal or binary column. Ordinal: lowest first. Binary: absent, then present. */
  levels?: string[];
  /** For a binary column under Gower's distance: two rows that both lack the trait are not alike for that. */
  asymmetric?: boolean;
  /** How much the column counts in a distance. 1 unless given. */
  weight?: number;
}

/** Plain data, so that it can be sent to a worker. Treat it as immutable. */
export interface Table {
  /** Every data row, the excluded ones too. */
  rows: number;
  columns: Column[];
  /** Rows that are kept in place but not clustered, in rising order. */
  excluded?: number[];
  /** `rows` × `rows` distances, row by row. Where present they are clustered instead of the columns. */
  matrix?: Float64Array;
}
