import { Refusal } from '../errors.ts';
import { MS_A_DAY } from './cell-text.ts';
import { categorise } from './convert.ts';
import { editTable, type TableEdits } from './edit.ts';
import type { Column, Table } from './table.ts';

/** `null`, `undefined`, NaN and the empty string are missing. */
export type Cell = number | string | boolean | Date | null | undefined;

const isMissing = (cell: Cell): boolean => cell === null || cell === undefined || cell === '' || Number.isNaN(cell);

function columnOf(name: string, cells: ArrayLike<Cell>): Column {
  const all = Array.from(cells);
  if (all.every((cell) => typeof cell === 'number' || isMissing(cell))) {
    const values = Float64Array.from(all, (cell) => (typeof cell === 'number' ? cell : Number.NaN));
    return { name, type: 'numeric', role: 'feature', values };
  }
  if (all.every((cell) => cell instanceof Date || isMissing(cell))) {
    const values = Float64Array.from(all, (cell) => (cell instanceof Date ? cell.getTime() / MS_A_DAY : Number.NaN));
    return { name, type: 'date', role: 'feature', values };
  }
  const categories = categorise(all.length, (row) => (isMissing(all[row]) ? '' : String(all[row])));
  return { name, type: categories.levels.length === 2 ? 'binary' : 'nominal', role: 'feature', ...categories };
}

/**
 * A table from one array a column. Nothing is guessed: numbers are numeric, strings and booleans are categories, and
 * every column is a feature, unless `edits` says otherwise.
 */
export function tableFromColumns(columns: Record<string, ArrayLike<Cell>>, edits?: TableEdits): Table {
  const entries = Object.entries(columns);
  const rows = entries[0]?.[1].length ?? 0;
  for (const [name, cells] of entries) {
    if (cells.length !== rows)
      throw new Refusal(`The column "${name}" has ${cells.length} cells; the first has ${rows}.`);
  }
  return editTable({ rows, columns: entries.map(([name, cells]) => columnOf(name, cells)) }, edits);
}

/** As `tableFromColumns`, from one record or one array a row. Arrays' columns are named "Column 1" and so on. */
export function tableFromRows(rows: readonly (Record<string, Cell> | ArrayLike<Cell>)[], edits?: TableEdits): Table {
  const columns = new Map<string, Cell[]>();
  for (const [index, row] of rows.entries()) {
    const isList = Array.isArray(row) || ArrayBuffer.isView(row);
    for (const [key, cell] of Object.entries(row)) {
      const name = isList ? `Column ${Number(key) + 1}` : key;
      const cells = columns.get(name) ?? new Array<Cell>(rows.length);
      cells[index] = cell;
      columns.set(name, cells);
    }
  }
  return tableFromColumns(Object.fromEntries(columns), edits);
}

/** A table from a full square of distances, with a name for each row if you have them. */
export function tableFromMatrix(distances: readonly ArrayLike<number>[], names?: readonly string[]): Table {
  const rows = distances.length;
  if (distances.some((row) => row.length !== rows) || (names && names.length !== rows)) {
    throw new Refusal(`A distance matrix of ${rows} rows needs ${rows} distances in each, and as many names or none.`);
  }
  const matrix = new Float64Array(rows * rows);
  for (const [index, row] of distances.entries()) matrix.set(row, index * rows);
  return { rows, matrix, columns: names ? [{ ...columnOf('Name', names), role: 'id' }] : [] };
}
