import { Cancelled } from '../errors.ts';
import type { Hooks } from '../hooks.ts';
import type { Guess, Reading } from './reading.ts';

export interface Batch {
  rows: string[][];
  /** The line on which each row starts, from 1. */
  lines: number[];
  /** The line after the last row, where a row can run over several. */
  nextLine?: number;
  /** How much of the file has been read. */
  fraction: number;
}

export interface DeclaredColumn {
  name: string;
  type: 'numeric' | 'nominal' | 'date' | 'text';
  levels?: string[];
}

/** A file of any format as rows of cells, before anything is known of titles, headers or types. */
export interface Grid {
  format: Reading['format'];
  guesses: Guess[];
  /** For text files. */
  delimiter?: string;
  /** Whether 1.234 is known to have a decimal point. */
  pointIsDecimal?: boolean;
  /** Where the format itself names and types the columns. The rows are then all data. */
  declared?: DeclaredColumn[];
  /** Goes over the rows from the start, blank ones too. */
  batches(): AsyncIterable<Batch>;
}

/** What the user's own program calls a line of this file. */
export const lineWord = (grid: Pick<Grid, 'format'>): string => (grid.format === 'xlsx' ? 'sheet row' : 'line');

export function report(hooks: Hooks, stage: string, fraction: number): void {
  if (hooks.shouldStop?.()) throw new Cancelled();
  hooks.onProgress?.({ stage, fraction });
}
