import { Refusal } from '../errors.ts';
import { grouped } from './wording.ts';

/** The largest table that is read. */
export const LIMITS = { bytes: 500 * 2 ** 20, rows: 2_000_000, columns: 10_000, cells: 50_000_000 } as const;

export function checkBytes(bytes: number): void {
  if (bytes > LIMITS.bytes) {
    throw new Refusal('The file is larger than the limit of 500 MB. Save fewer rows or columns, and open that.');
  }
}

export function checkShape(rows: number, columns: number): void {
  const refuse = (what: 'rows' | 'columns' | 'cells', wayOut: string) => {
    throw new Refusal(`The table has more than the limit of ${grouped(LIMITS[what])} ${what}. ${wayOut}`);
  };
  if (columns > LIMITS.columns) refuse('columns', 'Save only the columns that matter, and open that.');
  if (rows > LIMITS.rows) refuse('rows', 'Save a sample of the rows, and open that.');
  if (rows * columns > LIMITS.cells) refuse('cells', 'Save fewer rows or columns, and open that.');
}
