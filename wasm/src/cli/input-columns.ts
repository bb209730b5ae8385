import { type Command, InvalidArgumentError } from 'commander';
import { Refusal } from '../errors.ts';
import type { ColumnEdit, TableEdits } from '../table/edit.ts';
import { levelKey } from '../table/levels.ts';
import { parseRowRanges, type RowRange, rowsInRanges } from '../table/row-ranges.ts';
import type { Table } from '../table/table.ts';

/** Each list holds the option's arguments as they were given: a comma may separate names or be part of one. */
export interface ColumnOptions {
  truth?: string | false;
  ignore?: string[];
  id?: string[];
  feature?: string[];
  numeric?: string[];
  nominal?: string[];
  ordinal?: string[];
  asymmetric?: string[];
  weight?: string[];
  exclude?: RowRange[];
}

const append = (text: string, earlier: string[] = []) => [...earlier, text];

function appendWeight(text: string, earlier: string[] = []): string[] {
  if (!/.=\s*(\d+\.?\d*|\.\d+)$/.test(text)) throw new InvalidArgumentError('Write it as COLUMN=2, with 0 or more.');
  return append(text, earlier);
}

function appendRanges(text: string, earlier: RowRange[] = []): RowRange[] {
  const ranges = parseRowRanges(text);
  if (!ranges) throw new InvalidArgumentError('Write row numbers as 3,7,10-12.');
  return [...earlier, ...ranges];
}

export function addColumnOptions(command: Command): void {
  command
    .option('--truth <column>', 'the known classes: kept out of the features, and scored against')
    .option('--no-truth', 'take no column as the truth')
    .option('--ignore <A,B>', 'leave these columns out', append)
    .option('--id <A,B>', 'these columns name the rows', append)
    .option('--feature <A,B>', 'cluster on these columns too, such as a date', append)
    .option('--numeric <A,B>', 'these columns are numbers', append)
    .option('--nominal <A,B>', 'these columns are unordered categories', append)
    .option('--ordinal <COL=low<mid<high>', 'a column of ordered levels (repeatable)', append)
    .option('--asymmetric <A,B>', 'binary columns in which shared absence says nothing', append)
    .option('--weight <COL=2>', 'how much a column counts (repeatable)', appendWeight)
    .option('--exclude <3,7,10-12>', 'leave these data rows out', appendRanges);
}

/** A column by its name, by its name apart from case and spacing, or by its number from 1. */
function findColumn({ columns }: Table, text: string): string | undefined {
  const column =
    columns.find(({ name }) => name === text) ??
    columns.find(({ name }) => levelKey(name) === levelKey(text)) ??
    (/^\d+$/.test(text) ? columns[Number(text) - 1] : undefined);
  return column?.name;
}

function columnNamed(table: Table, text: string): string {
  const name = findColumn(table, text);
  if (name !== undefined) return name;
  const names = table.columns.slice(0, 20).map((column) => column.name);
  const more = table.columns.length > names.length ? ' and more' : '';
  throw new Refusal(`There is no column "${text}". The columns are ${names.join(', ')}${more}.`);
}

function columnsNamed(table: Table, texts: string[] = []): string[] {
  return texts.flatMap((text) => findColumn(table, text) ?? text.split(',').map((part) => columnNamed(table, part)));
}

/** Splits `COL=low<mid<high`. A level may itself start with `<`, as in `age=<18<18-64<65+`. */
function ordinalEdits(table: Table, text: string): [string, ColumnEdit][] {
  const signs = [...text.matchAll(/=/g)].map((match) => match.index);
  if (signs.length === 0 || findColumn(table, text)) {
    return columnsNamed(table, [text]).map((name) => [name, { type: 'ordinal' }]);
  }
  const sign = signs.find((index) => findColumn(table, text.slice(0, index))) ?? signs[0];
  const levels = text.slice(sign + 1).split(/(?<=[^<\s]\s*)</);
  return [[columnNamed(table, text.slice(0, sign)), { type: 'ordinal', levels: levels.map((level) => level.trim()) }]];
}

export function editsFrom(options: ColumnOptions, table: Table): TableEdits {
  const columns = new Map<string, ColumnEdit>();
  const edit = (name: string, change: ColumnEdit) => columns.set(name, { ...columns.get(name), ...change });
  const editAll = (texts: string[] | undefined, change: ColumnEdit) => {
    for (const name of columnsNamed(table, texts)) edit(name, change);
  };
  const truth = table.columns.find((column) => column.role === 'truth')?.name;

  editAll(options.numeric, { type: 'numeric' });
  editAll(options.nominal, { type: 'nominal' });
  editAll(options.asymmetric, { type: 'binary', asymmetric: true });
  for (const [name, change] of (options.ordinal ?? []).flatMap((text) => ordinalEdits(table, text))) edit(name, change);
  // Whoever gives a column a type means to cluster on it, unless it is the truth.
  for (const name of columns.keys()) if (name !== truth) edit(name, { role: 'feature' });
  for (const text of options.weight ?? []) {
    const sign = text.lastIndexOf('=');
    editAll([text.slice(0, sign)], { weight: Number(text.slice(sign + 1)) });
  }
  if (options.truth === false && truth !== undefined) edit(truth, { role: 'ignored' });
  editAll(options.feature, { role: 'feature' });
  editAll(options.id, { role: 'id' });
  editAll(options.ignore, { role: 'ignored' });
  if (options.truth) edit(columnNamed(table, options.truth), { role: 'truth' });

  const excluded = options.exclude && [...(table.excluded ?? []), ...rowsInRanges(options.exclude, table.rows)];
  return { columns: Object.fromEntries(columns), ...(excluded && { excluded }) };
}
