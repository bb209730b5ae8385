import type { Column, Table } from './table.ts';

/** A column at a glance, over the rows that are not excluded. */
export interface ColumnSummary {
  missing: number;
  /** For numbers and dates, where there are any. */
  range?: { min: number; max: number; mean: number };
  /** Rows in each level or, for numbers and dates, in equal steps from `min` to `max`. Empty for text. */
  counts: number[];
}

const MOST_BINS = 16;

export function summariseColumn(column: Column, excluded: Table['excluded'] = []): ColumnSummary {
  const values = excluded.length > 0 ? column.values.slice() : column.values;
  for (const row of excluded) values[row] = Number.NaN;

  let present = 0;
  let whole = true;
  let [min, max, sum] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY, 0];
  for (let row = 0; row < values.length; row++) {
    const value = values[row];
    if (Number.isNaN(value)) continue;
    present++;
    sum += value;
    if (value < min) min = value;
    if (value > max) max = value;
    whole &&= Number.isInteger(value);
  }
  const missing = values.length - excluded.length - present;
  if (column.type === 'text' || present === 0) return { missing, counts: column.levels?.map(() => 0) ?? [] };

  const bins = column.levels?.length ?? (whole ? Math.min(MOST_BINS, max - min + 1) : MOST_BINS);
  const [from, step] = column.levels ? [0, 1] : [min, (max - min) / bins || 1];
  const counts = new Array<number>(bins).fill(0);
  for (let row = 0; row < values.length; row++) {
    const bin = Math.min(bins - 1, Math.floor((values[row] - from) / step));
    if (bin >= 0) counts[bin]++;
  }
  return column.levels ? { missing, counts } : { missing, counts, range: { min, max, mean: sum / present } };
}
