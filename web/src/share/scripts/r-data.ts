/** The clustered cells, for R. Reading a messy file is Medoid Lab's work, so R gets numbers and level codes. */
import type { Column } from 'medoidlab';
import { lines, type Run, type Script } from './script.ts';

/** A larger table goes in a file of its own. */
const MOST_INLINE_CELLS = 20_000;

/** All in ASCII, so that the script means the same in any locale. R has no zero character, nor half a pair. */
export function rString(text: string): string {
  const escaped = text.replace(/["\\]|[^ -~]/gu, (mark) => {
    if (mark === '"' || mark === '\\') return `\\${mark}`;
    return `\\U{${(mark === '\0' || /\p{Cs}/u.test(mark) ? 0xfffd : (mark.codePointAt(0) ?? 0)).toString(16)}}`;
  });
  return `"${escaped}"`;
}

/** R's console takes only so long a line. */
export function rVector(items: (string | number)[]): string {
  return `c(${items.join(', ').length < 100 ? items.join(', ') : `\n  ${wrapped(items)}\n`})`;
}

function wrapped(items: (string | number)[]): string {
  const rows = [''];
  for (const item of items) {
    if (rows[rows.length - 1].length + String(item).length > 96) rows.push('');
    rows[rows.length - 1] += `${item}, `;
  }
  return rows
    .map((row) => row.trimEnd())
    .join('\n  ')
    .slice(0, -1);
}

export const clusteredRows = ({ clustering: { labels } }: Run): number[] =>
  [...labels.keys()].filter((row) => labels[row] >= 0);

function cellsOf(run: Run, columns: Column[]): (row: number) => number[] {
  const { matrix, rows } = run.table;
  const kept = clusteredRows(run);
  if (matrix) return (row) => kept.map((other) => matrix[row * rows + other]);
  return (row) => columns.map(({ values, levels }) => values[row] + (levels ? 1 : 0));
}

function typeLine({ levels, type }: Column, index: number): string | false {
  if (!levels) return false;
  const ordered = type === 'ordinal' ? ', ordered = TRUE' : '';
  const labels = rVector(levels.map(rString));
  return `x[[${index + 1}]] <- factor(x[[${index + 1}]], 1:${levels.length}, ${labels}${ordered})`;
}

/** Code that leaves the table in `x`, with the original row numbers as its row names. */
export function rData(run: Run): Pick<Script, 'code' | 'data'> {
  const byName = new Map(run.table.columns.map((column) => [column.name, column]));
  const columns = run.clustering.fit?.columns.map(({ name }) => byName.get(name) as Column) ?? [];
  const rows = clusteredRows(run);
  const cells = cellsOf(run, columns);
  const csv = rows.map((row) => [row + 1, ...cells(row)].join(',').replaceAll('NaN', 'NA')).join('\n');
  const inline = rows.length * (columns.length || rows.length) <= MOST_INLINE_CELLS;
  const data = inline ? undefined : { name: `${run.stem}-for-r.csv`, content: `${csv}\n` };
  const code = lines(
    '# The rows and columns that were clustered. Each line starts with its row number; a category is its level number.',
    `x <- read.csv(header = FALSE, row.names = 1, ${data ? `file = ${rString(data.name)}` : `text = "\n${csv}\n"`})`,
    columns.length > 0 && `names(x) <- ${rVector(columns.map(({ name }) => rString(name)))}`,
    columns.map(typeLine),
  );
  return { code, data };
}
