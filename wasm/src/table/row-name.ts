import { cellText } from './cell-text.ts';
import { startOf } from './packed-text.ts';
import type { Column, Table } from './table.ts';

/** The column that names the rows: the first label in words, or else the first label. */
export function nameColumn(table: Table): Column | undefined {
  const labels = table.columns.filter((column) => column.role === 'id');
  return labels.find((column) => column.type !== 'numeric') ?? labels[0];
}

/** A number that is equal for equal cells, found without making a string. */
function fingerprint({ texts, values }: Column, row: number): number {
  if (!texts) return values[row];
  let low = 0;
  let high = 0;
  for (let at = startOf(texts, row); at < texts.ends[row]; at++) {
    low = Math.imul(low ^ texts.text.charCodeAt(at), 0x01000193) + 1;
    high = (high * 131 + texts.text.charCodeAt(at)) % 1_048_573;
  }
  return high * 2 ** 32 + (low >>> 0);
}

const repeatsByValues = new WeakMap<Float64Array, Set<number>>();

function repeatedFingerprints(column: Column): Set<number> {
  let repeats = repeatsByValues.get(column.values);
  if (!repeats) {
    const sorted = column.values.map((_, row) => fingerprint(column, row)).sort();
    repeats = new Set(sorted.filter((value, index) => value === sorted[index + 1]));
    repeatsByValues.set(column.values, repeats);
  }
  return repeats;
}

/** What to call a row: its label, with its number where the label repeats, or "Row 7" where there is none. */
export function rowName(table: Table, row: number): string {
  const column = nameColumn(table);
  const label = column && cellText(column, row);
  if (!column || !label) return `Row ${row + 1}`;
  const name = column.type === 'numeric' ? `${column.name} ${label}` : label;
  return repeatedFingerprints(column).has(fingerprint(column, row)) ? `${name} (row ${row + 1})` : name;
}
