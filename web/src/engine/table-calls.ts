/** The page's own work on tables. Where memory can be shared, the page and every worker use one copy of a table. */
import type { Hooks, Reading, ReadOptions, Source, Table, TableEdits } from 'medoidlab';
import { readTable } from 'medoidlab/read/read-table';
import { editTable } from 'medoidlab/table/edit';

export { savedReadOptions } from 'medoidlab/saved/encoding';

function shared(values: Float64Array): Float64Array {
  if (!globalThis.crossOriginIsolated || values.buffer instanceof SharedArrayBuffer) return values;
  const copy = new Float64Array(new SharedArrayBuffer(values.byteLength));
  copy.set(values);
  return copy;
}

function sharedTable(table: Table): Table {
  const columns = table.columns.map((column) => ({ ...column, values: shared(column.values) }));
  return { ...table, columns, ...(table.matrix && { matrix: shared(table.matrix) }) };
}

export async function readShared(source: Source, options: ReadOptions, hooks: Hooks): Promise<Reading> {
  const reading = await readTable(source, options, hooks);
  return { ...reading, table: sharedTable(reading.table) };
}

export const editShared = (table: Table, edits: TableEdits): Table => sharedTable(editTable(table, edits));

/** The rows in the order of their values. Missing values come last, and ties keep the file's order. */
export function sortRows(values: Float64Array | Int32Array, descending: boolean): Int32Array {
  const keys = Float64Array.from(values, (value) => (Number.isNaN(value) ? Infinity : descending ? -value : value));
  return Int32Array.from(keys.keys()).sort((a, b) => keys[a] - keys[b] || a - b);
}
