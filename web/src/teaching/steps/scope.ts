/** Some methods work for a while on a sample, and their costs then cover only its rows. */
import type { Assignment } from 'medoidlab';
import type { RemoteLab } from '../../engine/tasks.ts';
import { formatCount } from '../../ui/format.ts';
import { total } from '../../ui/total.ts';
import { agree } from '../figures.ts';
import { firstRows, type Run } from '../run.ts';

export interface Scope {
  /** The rows to list, of `count` in all. */
  rows: number[];
  count: number;
  /** Fades the rows outside a sample, where the trace names all of those in it. */
  focus?: (row: number) => boolean;
  /** A sentence to append; empty for the whole table. */
  note: string;
  /** Null where the trace does not name all the sample's rows. */
  costOf(assignment: Assignment): number | null;
}

export const assign = (lab: RemoteLab, { table, clustering }: Run, medoids: number[]): Promise<Assignment> =>
  lab.assign(table, clustering.settings, medoids);

const wholeTable = (run: Run): Scope => ({
  rows: firstRows(run),
  count: run.scaled.rows.length,
  note: '',
  costOf: ({ cost }) => cost,
});

/** The rows that a step's cost covers, given the assignment of every row that it is the cost of. */
export function scopeOf(run: Run, at: number, assignment: Assignment): Scope {
  const sample = run.steps.slice(0, at).findLast(({ kind }) => kind === 'sample');
  if (!sample || agree(run.steps[at].cost ?? assignment.cost, assignment.cost)) return wholeTable(run);
  const { rows, omittedRows } = sample;
  const members = new Set(rows);
  const count = rows.length + omittedRows;
  return {
    rows,
    count,
    focus: omittedRows > 0 ? undefined : (row) => members.has(row),
    note: ` Only the ${formatCount(count)} rows of the sample count here.`,
    costOf: ({ distances }) => (omittedRows > 0 ? null : total(rows.map((row) => distances[row]))),
  };
}
