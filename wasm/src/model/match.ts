/** A new table's cells, in the terms of a model's columns. */
import type { FittedColumn } from '../cluster/clustering.ts';
import { Refusal } from '../errors.ts';
import type { ExpectedColumn } from '../read/reading.ts';
import { quotedList } from '../read/wording.ts';
import { cellText } from '../table/cell-text.ts';
import { convertColumn } from '../table/convert.ts';
import { levelFinder, levelKey, levelNumber } from '../table/levels.ts';
import type { Column, Table } from '../table/table.ts';
import type { Model, Unseen } from './model.ts';

type Coder = (text: string) => number | undefined;

/** By its name, or else by its name apart from case and spacing where only one column fits. */
function columnFinder({ columns }: Table): (name: string) => Column | undefined {
  const exact = new Map(columns.map((column) => [column.name, column]));
  const loose = new Map<string, Column | undefined>();
  for (const column of columns) loose.set(levelKey(column.name), loose.has(levelKey(column.name)) ? undefined : column);
  return (name) => exact.get(name) ?? loose.get(levelKey(name));
}

/** For a numeric column. If it was made from levels, each of them is the number that it became then. */
function numberCoder({ levels = [], ...read }: ExpectedColumn): Coder {
  const values = Float64Array.from(levels.keys());
  const numbers = convertColumn({ ...read, role: 'feature', levels, values }, 'numeric').values;
  const find = levelFinder(levels);
  return (text) => numbers[find(text) ?? -1] ?? (Number.isNaN(levelNumber(text)) ? undefined : levelNumber(text));
}

function recode(column: Column, fitted: FittedColumn, read: ExpectedColumn, unseen: Unseen[]): Float64Array {
  const numeric = fitted.levels.length === 0;
  if (numeric && !column.levels && column.type !== 'text') return column.values;
  const code = numeric ? numberCoder(read) : levelFinder(fitted.levels);
  // A new category differs from every known one. A new level of an ordered or yes-or-no column has no place.
  const strange = fitted.kind === 'category' && !numeric ? fitted.levels.length : Number.NaN;
  const codes = new Map<string, number | undefined>();
  const rows: number[] = [];
  const values = column.values.map((value, row) => {
    if (Number.isNaN(value)) return value;
    const text = cellText(column, row);
    if (!codes.has(text)) codes.set(text, code(text));
    const known = codes.get(text);
    if (known === undefined) rows.push(row);
    return known ?? strange;
  });
  const levels = [...codes.keys()].filter((text) => codes.get(text) === undefined);
  if (rows.length > 0) unseen.push({ column: fitted.name, levels, rows });
  return values;
}

/** One list of cells for each fitted column, and the rows to leave out. Refuses a table that lacks a column. */
export function matchColumns(model: Model, table: Table) {
  const find = columnFinder(table);
  const lacking = model.fit.columns.map(({ name }) => name).filter((name) => !find(name));
  if (lacking.length > 0) {
    const [noun, pronoun] = lacking.length === 1 ? ['column', 'it'] : ['columns', 'them'];
    throw new Refusal(
      `The table lacks the ${noun} ${quotedList(lacking)}, which the model needs. Add ${pronoun}, or correct the header.`,
    );
  }

  const expected = new Map(model.readOptions.expect.map((column) => [column.name, column]));
  const unseen: Unseen[] = [];
  const cells = model.fit.columns.map((fitted) => {
    const column = find(fitted.name) as Column;
    return recode(column, fitted, expected.get(fitted.name) ?? column, unseen);
  });

  const leftOut = new Uint8Array(table.rows);
  for (const row of table.excluded ?? []) leftOut[row] = 1;
  for (const name of model.missing === 'drop' ? expected.keys() : []) {
    for (const [row, value] of find(name)?.values.entries() ?? []) if (Number.isNaN(value)) leftOut[row] = 1;
  }
  return { cells, leftOut, unseen };
}
