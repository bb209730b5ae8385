/** The changes that the column panel and the reading's controls make to the project. */
import type { ColumnEdit, ReadOptions, TableEdits } from 'medoidlab';
import { changeRecipe, problem, project } from '../state/store.ts';

export const editOf = (edits: TableEdits, name: string): ColumnEdit =>
  edits.columns && Object.hasOwn(edits.columns, name) ? edits.columns[name] : {};

function merged(earlier: ColumnEdit, change: ColumnEdit): ColumnEdit {
  const { levels, asymmetric, ...rest } = earlier;
  if (!change.type) return { ...earlier, ...change };
  // An order belongs to categories, and asymmetry to binary columns.
  const keepsOrder =
    change.type === 'ordinal' || change.type === 'nominal' || (change.type === 'binary' && levels?.length === 2);
  return {
    ...rest,
    ...(keepsOrder && levels && { levels }),
    ...(change.type === 'binary' && asymmetric && { asymmetric }),
    ...change,
  };
}

export function withColumnEdit(edits: TableEdits, names: string[], change: ColumnEdit): TableEdits {
  const columns = new Map(Object.entries(edits.columns ?? {}));
  for (const [name, edit] of columns) {
    if (change.role === 'truth' && edit.role === 'truth') columns.set(name, { ...edit, role: 'ignored' });
  }
  for (const name of names) columns.set(name, merged(columns.get(name) ?? {}, change));
  return { ...edits, columns: Object.fromEntries(columns) };
}

export function editColumns(names: string[], change: ColumnEdit): void {
  changeRecipe({ edits: withColumnEdit(project.peek().edits, names, change) });
}

export function excludeRows(excluded: number[]): void {
  changeRecipe({ edits: { ...project.peek().edits, excluded } });
}

/** Options under which a row's number may come to mean another row. */
const MOVES_ROWS = ['sheet', 'delimiter', 'skip', 'header', 'matrix'] as const;

/** These decide which rows are left out, and are off unless given. */
const KEEPS_ROWS = ['keepNotes', 'keepTotals'] as const;

/** Reads the file again. The user's column edits are kept, unless they no longer fit its columns. */
export async function readAgain(readOptions: ReadOptions): Promise<void> {
  const { readOptions: before, edits } = project.peek();
  const movesRows =
    MOVES_ROWS.some((option) => readOptions[option] !== before[option]) ||
    KEEPS_ROWS.some((option) => !readOptions[option] !== !before[option]);
  const shown = await changeRecipe({ readOptions, edits: movesRows ? { columns: edits.columns } : edits });
  if (!shown && problem.peek() && edits.columns) await changeRecipe({ readOptions, edits: {} });
}

export function changeReadOptions(change: ReadOptions): void {
  const { readOptions } = project.peek();
  const { skip: _skip, header: _header, matrix: _matrix, ...kept } = readOptions;
  // Where one sheet's table starts says nothing about another's.
  readAgain({ ...(change.sheet === undefined ? readOptions : kept), ...change });
}
