import { Refusal } from '../errors.ts';
import { grouped } from './wording.ts';

/** The largest table that is read. */
export const LIMITS = { bytes: 500 * 2 ** 20, rows: 2_000_000, columns: 10_000, cells: 50_000_000 } as const;

export function checkBytes(bytes: number): void {
  if (bytes > LIMITS.bytes) {
    throw new Refusal('The file is larger than the limit of 500 MB. Save fewer rows or columns, and open that.');
  }
}

function check(count: number, what: 'rows' | 'columns' | 'cells', wayOut: string): void {
  if (count > LIMITS[what]) {
    throw new Refusal(
      `The table has more than the limit of ${grouped(LIMITS[what])} ${what}. ${wayOut}, and open that.`,
    );
  }
}

export function checkShape(rows: number, columns: number): void {
  check(columns, 'columns', 'Save only the columns that matter');
  check(rows, 'rows', 'Save a sample of the rows');
  check(rows * columns, 'cells', 'Save fewer rows or columns');
}

/** Blank lines are not rows, but a file of nothing else must not be read for minutes either. */
export function checkLines(lines: number): void {
  if (lines > 5 * LIMITS.rows) checkShape(lines, 1);
}
