/** A category splits rows as sharply as any gap, so one that is unrelated to the numbers multiplies the best k. */
import { Refusal } from '../errors.ts';
import type { Column, Table } from '../table/table.ts';
import type { ChoiceOfK, Verdict } from './choice.ts';

/** What the sweep recommends once the categories are left out. */
export interface ChoiceWithoutCategories {
  best: number;
  /** The names of the columns that were left out. */
  columns: string[];
  /** For the user. */
  text: string;
}

const MOST_NAMED = 3;

const isCategory = ({ role, type }: Column) => role === 'feature' && (type === 'nominal' || type === 'binary');
const isQuantity = (column: Column) => column.role === 'feature' && !isCategory(column);

interface Judges {
  choose(table: Table): ChoiceOfK;
  judge(table: Table, k: number): Verdict;
}

/** Null unless the table has both kinds of column, and its numbers show real clusters, fewer than `choice` found. */
export function withoutCategories(
  table: Table,
  choice: ChoiceOfK,
  { choose, judge }: Judges,
): ChoiceWithoutCategories | null {
  const columns = table.columns.filter(isCategory).map(({ name }) => name);
  if (table.matrix || choice.best === 2 || columns.length === 0 || !table.columns.some(isQuantity)) return null;
  const numbers = { ...table, columns: table.columns.filter((column) => !isCategory(column)) };
  const second = unlessRefused(() => choose(numbers));
  const top = second?.table.find(({ k }) => k === second.best);
  if (!top || top.k >= choice.best || judge(numbers, top.k).structure === 'none') return null;
  const names =
    columns.length > MOST_NAMED
      ? `the ${columns.length} columns of categories`
      : columns.map((name) => `"${name}"`).join(', ');
  return {
    best: top.k,
    columns,
    text: `Without ${names}, the best k is ${top.k} (silhouette ${top.silhouette.toFixed(3)}). A category splits rows as sharply as any gap, so k = ${choice.best} may be those ${top.k} groups cut up by category. If that is not what you want, leave the categories out or give them less weight.`,
  };
}

/** The numbers may be unusable by themselves, as when they are all alike. */
function unlessRefused(choose: () => ChoiceOfK): ChoiceOfK | null {
  try {
    return choose();
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}
