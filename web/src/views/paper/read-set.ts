import type { Column, ColumnEdit, Source, Table } from 'medoidlab';
import { Refusal } from 'medoidlab/errors';
import type { RemoteLab } from '../../engine/tasks.ts';
import { plural } from '../../ui/format.ts';
import type { OwnCopy, PaperSet } from './sets.ts';

export interface LoadedSet extends PaperSet {
  table: Table;
}

/** The features in the set's own order, then the class. */
function inOrder(columns: Column[], names: string[] = []): Column[] {
  const named = names.flatMap((name) => columns.filter((column) => column.name === name));
  return named.length < names.length ? columns : [...named, ...columns.filter((column) => !named.includes(column))];
}

async function readOwnCopy(lab: RemoteLab, source: Source, copy: OwnCopy): Promise<Table> {
  // UCI's files have no header, and credit's two classes are + and -.
  const read = async (header?: number) => (await lab.readTable(source, { header, notMissing: ['-'] })).table;
  const guessed = await read();
  const table = guessed.rows === copy.rows - 1 ? await read(0) : guessed;
  if (table.rows !== copy.rows || table.columns.length !== copy.features + 1) {
    const shape = (rows: number, columns: number) => `${plural(rows, 'row')} and ${plural(columns, 'column')}`;
    throw new Refusal(
      `${copy.name} has ${shape(copy.rows, copy.features + 1)}, and this file has ${shape(guessed.rows, guessed.columns.length)}. Choose ${copy.file}.`,
    );
  }
  const columns = inOrder(table.columns, copy.names);
  const role = (index: number) => ({ role: index < copy.features ? 'feature' : 'truth' }) as const;
  const edits = { columns: Object.fromEntries(columns.map(({ name }, index) => [name, role(index)])) };
  return lab.editTable({ ...table, columns }, edits);
}

/** The set with its columns typed as the paper has them. */
export async function readSet(lab: RemoteLab, set: PaperSet, source: Source): Promise<LoadedSet> {
  const { ownCopy, numbers, settings } = set;
  const table = ownCopy ? await readOwnCopy(lab, source, ownCopy) : (await lab.readTable(source)).table;
  const features = table.columns.filter(({ role }) => role === 'feature');
  const classes = table.columns.find(({ role }) => role === 'truth')?.levels?.length;
  if (ownCopy && (classes !== settings.k || numbers?.some((place) => features[place - 1].type !== 'numeric'))) {
    throw new Refusal(
      `Its columns are not those of ${ownCopy.name}, in order and with the class last. Choose ${ownCopy.file}.`,
    );
  }
  if (!numbers) return { ...set, table };
  const typed = features.map(({ name }, index): [string, ColumnEdit] => [
    name,
    { type: numbers.includes(index + 1) ? 'numeric' : 'nominal' },
  ]);
  return { ...set, table: await lab.editTable(table, { columns: Object.fromEntries(typed) }) };
}
