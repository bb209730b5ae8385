/** Typed columns: what the reader makes and the engine takes. Rows count from 0 throughout the library. */

export type ColumnType = 'numeric' | 'ordinal' | 'nominal' | 'binary' | 'date' | 'text';

/** Only features are clustered. An `id` names rows; a `truth` column is what clusters are scored against. */
export type ColumnRole = 'feature' | 'id' | 'truth' | 'ignored';

/** Many short texts in one string, so that a million labels are not a million strings. */
export interface PackedText {
  text: string;
  /** Where each one ends in `text`. */
  ends: Uint32Array;
}

export type DecimalMark = '.' | ',';

/** The order of day, month and year in dates such as 01/02/03. */
export type DateOrder = 'dmy' | 'mdy' | 'ymd';

export interface Column {
  /** Unique within its table. */
  name: string;
  type: ColumnType;
  role: ColumnRole;
  /**
   * One value a row, NaN where the cell is missing: the number, a date's days since 1970, or a category's index in
   * `levels`. A text column has 0 for each cell that is not missing.
   */
  values: Float64Array;
  /** The categories of an ordinal, nominal or binary column. Ordinal: lowest first. Binary: absent, then present. */
  levels?: string[];
  /** For a binary column under Gower's distance: two rows that both lack the trait are not alike for that. */
  asymmetric?: boolean;
  /** How much the column counts in a distance. 1 unless given. */
  weight?: number;
  /** The cells of a text column, or of a column of identifiers, one a row. Read them with `cellText`. */
  texts?: PackedText;
  /** The decimal mark that the file's numbers were read with, where they had one. */
  decimal?: DecimalMark;
  /** The order that the file's dates were read in, where they had one. */
  dateOrder?: DateOrder;
  /** For a date column: the cells are times of day or durations, with no date. */
  clock?: boolean;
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
