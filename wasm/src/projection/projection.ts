import type { Note } from '../cluster/clustering.ts';
import type { Hooks } from '../hooks.ts';

export type ProjectionKind = 'pca' | 'mds' | 'tsne';

export interface ProjectionOptions {
  /**
   * `pca` takes the scaled columns, which must be numeric or ordinal; `mds` and `tsne` take the distances. `auto`, the
   * default, is `pca` where the distance is Euclidean on such columns with no missing cell, and otherwise `mds`.
   */
  kind?: 'auto' | ProjectionKind;
  /** For t-SNE: about how many neighbours each row attends to. Default 30; lowered on small tables. */
  perplexity?: number;
}

/** A position for each row of the table; NaN for a row that was left out. */
export interface Positions {
  x: Float64Array;
  y: Float64Array;
}

/** How far a map can be believed. Each is null where it has no meaning, as for two rows. */
export interface Faithfulness {
  /** For PCA: each axis's share of the variance. */
  explained: [number, number] | null;
  /** The correlation between pairs' distances on the map and their true distances. */
  correlation: number | null;
  /** Venna and Kaski's trustworthiness: 1 if rows' nearest on the map are truly their nearest, about 0.5 by chance. */
  trustworthiness: number | null;
  /** How many rows the last two were measured on, and whether they were a sample. */
  rows: number;
  sampled: boolean;
  /** The above in plain words. */
  text: string;
}

export interface Projection extends Positions {
  kind: ProjectionKind;
  /** Titles for x and y. */
  axes: [string, string];
  faithfulness: Faithfulness;
  notes: Note[];
}

/** t-SNE on its way: the rows that are being moved, which on a big table are a sample. */
export interface ProjectionFrame extends Positions {
  /** The table row that each position belongs to. */
  rows: Int32Array;
  /** From 0 to 1. */
  fraction: number;
}

export interface ProjectionHooks extends Hooks {
  /** Called some dozens of times as t-SNE settles. */
  onFrame?: (frame: ProjectionFrame) => void;
}
