import { Refusal } from '../errors.ts';
import { convertColumn, isCategorical, orderLevels } from './convert.ts';
import type { Column, ColumnRole, ColumnType, Table } from './table.ts';

export interface ColumnEdit {
  type?: ColumnType;
  /** A new truth column replaces the old one, which is then ignored. */
  role?: ColumnRole;
  /** Zero or more. */
  weight?: number;
  /** Makes the column binary as well. */
  asymmetric?: boolean;
  /** Every level: lowest first, or absent then present. A column of numbers becomes ordinal. */
  levels?: string[];
}

/** The user's changes to a table as it was read, in plain JSON. */
export interface TableEdits {
  /** By column name. */
  columns?: Record<string, ColumnEdit>;
  /** Every row to leave out, from 0. Replaces the table's own list, so include `table.excluded` to keep that. */
  excluded?: number[];
}

function editedType(column: Column, edit: ColumnEdit, role: ColumnRole): ColumnType {
  const type = edit.type ?? (edit.asymmetric ? 'binary' : column.type);
  if (isCategorical(type)) return type;
  if (role === 'truth' || (role === 'feature' && type === 'text')) return 'nominal';
  return edit.levels && !edit.type ? 'ordinal' : type;
}

function editColumn(column: Column, edit: ColumnEdit): Column {
  const role = edit.role ?? (edit.type === 'text' && column.role !== 'id' ? 'ignored' : column.role);
  let edited = { ...convertColumn(column, editedType(column, edit, role)), role };
  if (edit.levels && edited.levels) edited = orderLevels(edited, edit.levels);
  if (edit.asymmetric !== undefined && edited.type === 'binary') edited.asymmetric = edit.asymmetric;
  if (edit.weight !== undefined) {
    if (!Number.isFinite(edit.weight) || edit.weight < 0) {
      throw new Refusal(`The weight of "${column.name}" must be a number, zero or more.`);
    }
    edited.weight = edit.weight;
  }
  return edited;
}

function checkedRows(rows: number[], table: Table): number[] {
  const outside = rows.find((row) => !Number.isInteger(row) || row < 0 || row >= table.rows);
  if (outside !== undefined) {
    throw new Refusal(`There is no row ${outside + 1} to leave out: the table has rows 1 to ${table.rows}.`);
  }
  return [...new Set(rows)].sort((a, b) => a - b);
}

/**
 * The table with the edits made. Always pass the table as it was read, with all the edits so far. It is not changed,
 * and columns whose cells stay the same share their values with it.
 */
export function editTable(table: Table, edits: TableEdits = {}): Table {
  const byName = new Map(Object.entries(edits.columns ?? {}));
  const names = new Set(table.columns.map((column) => column.name));
  for (const name of byName.keys()) {
    if (!names.has(name)) throw new Refusal(`The table has no column "${name}".`);
  }
  const truth = [...byName].findLast(([, edit]) => edit.role === 'truth')?.[0];
  const columns = table.columns.map((column): Column => {
    const edit = byName.get(column.name);
    const edited = edit ? editColumn(column, edit) : column;
    const replaced = edited.role === 'truth' && truth !== undefined && truth !== column.name;
    return replaced ? { ...edited, role: 'ignored' } : edited;
  });
  return { ...table, columns, ...(edits.excluded && { excluded: checkedRows(edits.excluded, table) }) };
}
