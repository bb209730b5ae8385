/** Column names from one or more header rows. */
import { isBlank } from '../cells/kind.ts';
import { isProse } from './notes.ts';

export interface ColumnName {
  /** As typed; empty where the header has none. */
  typed: string;
  /** The part that is the column's own, without a group's name. */
  own: string;
}

const distinctNames = (cells: string[]): number => new Set(cells.filter((cell) => !isBlank(cell))).size;

/** The row that tells most columns apart. A title that happens to split into as many cells loses to it. */
function mainRow(rows: string[][]): string[] {
  const merit = (cells: string[]) => distinctNames(cells) - (isProse(cells) ? 0.5 : 0);
  return rows.reduce((best, cells) => (merit(cells) > merit(best) ? cells : best));
}

/** One row's names where they are enough, as they would be in a clean file. Otherwise group and member, joined. */
export function headerNames(rows: string[][]): ColumnName[] {
  if (rows.length === 0) return [];
  const main = mainRow(rows);
  const width = Math.max(...rows.map((cells) => cells.length));
  const parts = Array.from({ length: width }, (_, column) => rows.map((cells) => cells[column] ?? ''));
  const names = parts.map((cells, column) =>
    isBlank(main[column]) ? (cells.findLast((cell) => !isBlank(cell)) ?? '') : main[column],
  );
  const isLowest = main === rows.at(-1);
  const hasMembers = !isLowest && names.some((name, column) => column > 0 && name !== '' && isBlank(main[column]));
  const hasRepeats = distinctNames(names) < names.filter((name) => !isBlank(name)).length;
  if (rows.length === 1 || !(hasRepeats || hasMembers)) return names.map((typed) => ({ typed, own: typed }));

  let groups: string[] = [];
  return parts.map((cells) => {
    // A merged cell is saved in its first column only, so a group's name carries on until the next begins.
    const first = cells.findIndex((cell) => !isBlank(cell));
    groups = first < 0 ? [] : cells.map((cell, row) => (row < first ? (groups[row] ?? '') : cell));
    const words = [...new Set(groups.map((cell) => cell.trim()).filter(Boolean))];
    return { typed: words.join(' '), own: words.at(-1) ?? '' };
  });
}

export const tidyName = (typed: string): string =>
  typed
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/\s+/g, ' ')
    .trim()
    .normalize();

/** Gives blank names their column's number, and repeated ones a count. */
export function uniqueNames(typed: string[]): string[] {
  const wanted = typed.map((name, index) => tidyName(name) || `Column ${index + 1}`);
  const taken = new Set(wanted);
  const counts = new Map<string, number>();
  return wanted.map((name) => {
    let count = (counts.get(name) ?? 0) + 1;
    while (count > 1 && taken.has(`${name} (${count})`)) count++;
    counts.set(name, count);
    return count === 1 ? name : `${name} (${count})`;
  });
}
