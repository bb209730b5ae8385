/** The first rows of a grid, and what its columns seem to hold. */
import { isBlank, isValue, type Kind, kindOf } from '../cells/kind.ts';
import type { Grid } from '../grid.ts';
import { checkShape } from '../limits.ts';
import { commonest, tally } from '../tally.ts';

export interface Line {
  cells: string[];
  line: number;
  /** How many cells are not blank. */
  filled: number;
  /** Whether a blank row lies directly above. */
  afterGap: boolean;
}

/** How many cells there are up to the last one that is not blank. */
export function spanOf(cells: string[]): number {
  let span = cells.length;
  while (span > 0 && isBlank(cells[span - 1])) span--;
  return span;
}

export function filledIn(cells: string[]): number {
  let filled = 0;
  for (let index = 0; index < cells.length; index++) if (!isBlank(cells[index])) filled++;
  return filled;
}

/** A row with nothing in it, or with only the dashes or the fence that set off a table in plain text. */
export function isBlankRow(cells: string[]): boolean {
  const first = cells.findIndex((cell) => !isBlank(cell));
  return first < 0 || (/^\s*[:+]?[-=_─`]{3}/.test(cells[first]) && /^(?:[-=_─:+|\s]*|```\w*\s*)$/.test(cells.join('')));
}

const SAMPLE = { rows: 150, fewestRows: 12, cells: 100_000, comments: 5000 };

/** The first rows that are not blank, after `skip` lines. */
export async function sampleOf(grid: Grid, skip: number): Promise<Line[]> {
  const sample: Line[] = [];
  let cellCount = 0;
  let comments = 0;
  let afterGap = false;
  for await (const { rows, lines } of grid.batches()) {
    for (const [index, cells] of rows.entries()) {
      if (lines[index] <= skip) continue;
      if (isBlankRow(cells)) {
        afterGap = true;
        continue;
      }
      checkShape(0, spanOf(cells));
      sample.push({ cells, line: lines[index], filled: filledIn(cells), afterGap });
      afterGap = false;
      cellCount += cells.length;
      if (sample.length === comments + 1 && comments < SAMPLE.comments && cells[0].startsWith('#')) comments++;
      if (sample.length - comments >= (cellCount > SAMPLE.cells ? SAMPLE.fewestRows : SAMPLE.rows)) return sample;
    }
  }
  return sample;
}

export interface ColumnProfile {
  /** `missing` where the sample does not tell. */
  kind: Kind;
  /** Some of the column's cells, from well below any header. */
  examples: string[];
  /** For text: how often each cell occurs in the sample. */
  counts?: Map<string, number>;
  /** Whether it is text with a few levels that recur. */
  categorical: boolean;
}

const PROFILED = { rows: 16, columns: 400 };

export const countKey = (cell = ''): string => cell.trim().toLowerCase();

/** Judges the kinds by the lower half of `rows`, so that titles and headers among them play no part. */
export function profileColumns(rows: Line[], width: number): ColumnProfile[] {
  const lower = rows.slice(rows.length >> 1);
  // A header that is repeated must not make its names look like levels.
  const distinct = [...new Map(rows.map((row) => [row.cells.slice(0, PROFILED.columns).join(), row])).values()];
  const step = Math.ceil(lower.length / PROFILED.rows);
  const examined = lower.filter((_, index) => index % step === 0);
  return Array.from({ length: Math.min(width, PROFILED.columns) }, (_, column) => {
    const examples = examined.map(({ cells }) => cells[column] ?? '');
    const kinds = examples.map(kindOf).filter((kind) => kind !== 'missing');
    const values = kinds.filter(isValue);
    if (kinds.length === 0) return { kind: 'missing', examples, categorical: false };
    if (values.length * 3 >= kinds.length * 2) return { kind: commonest(values), examples, categorical: false };
    const counts = tally(distinct.map(({ cells }) => countKey(cells[column])));
    return { kind: 'text', examples, counts, categorical: rows.length >= 8 && counts.size <= 1 + rows.length / 3 };
  });
}
