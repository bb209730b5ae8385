/** What the CSV and xlsx writers take. */

/** Text is written as text, whatever it looks like. Null and NaN are empty cells. */
export type SheetCell = string | number | null;

export type Batches = Iterable<SheetCell[][]> | AsyncIterable<SheetCell[][]>;

export type SheetFormat = 'csv' | 'xlsx';
