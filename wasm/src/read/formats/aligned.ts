/** Columns that are lined up with spaces, where a cell may be blank or hold a space itself. */
import { isValue, kindOf } from '../cells/kind.ts';
import { commonest } from '../tally.ts';

/** Where a column's text starts and ends in a line. */
export type Field = [from: number, to: number];

const WORD = /\S+/g;
const FEWEST_ROWS = 4;

function fieldsOf(lines: string[]): Field[] {
  const ink = new Array<string>(Math.max(...lines.map(({ length }) => length))).fill(' ');
  for (const line of lines)
    for (const { index, 0: word } of line.matchAll(WORD)) ink.fill('x', index, index + word.length);
  return Array.from(ink.join('').matchAll(WORD), ({ index, 0: run }) => [index, index + run.length]);
}

/** Each word goes to the field that it overlaps or lies nearest to, so a longer cell further down is not cut. */
export function alignedCells(line: string, fields: Field[]): string[] {
  const cells = fields.map(() => '');
  let field = 0;
  for (const { index, 0: word } of line.matchAll(WORD)) {
    const overlap = ([from, to]: Field) => Math.min(to, index + word.length) - Math.max(from, index);
    while (field + 1 < fields.length && overlap(fields[field + 1]) > overlap(fields[field])) field++;
    cells[field] += cells[field] ? ` ${word}` : word;
  }
  return cells;
}

/** Where all names are like "Shop A", their spaces line up too. A lone space under no name of its own is no gap. */
function joinUnnamed(fields: Field[], top: string): Field[] {
  const joined: Field[] = [];
  for (const [from, to] of fields) {
    const last = joined.at(-1);
    if (last && from - last[1] === 1 && top.slice(from, to).trim() === '') last[1] = to;
    else joined.push([from, to]);
  }
  return joined;
}

const holdsTwoValues = (cell: string): boolean =>
  cell.includes(' ') &&
  cell.split(' ').every((word) => isValue(kindOf(word))) &&
  kindOf(cell) !== 'date' &&
  !/^\d{1,3}(?: \d{3})+$/.test(cell);

/** The fields that the lines keep to, where splitting them at `gap` would shift cells into the wrong columns. */
export function alignedFields(lines: string[], gap: RegExp): Field[] | undefined {
  if (lines.length <= FEWEST_ROWS || lines.some((line) => line.includes('\t'))) return undefined;
  // Titles ignore the columns, so the table is grown upwards from the rows that are surely in it.
  let top = Math.min(lines.length >> 2, 8);
  const { length } = fieldsOf(lines.slice(top));
  while (top > 0 && fieldsOf(lines.slice(top - 1)).length * 3 > length * 2) top--;
  const table = lines.slice(top);
  const fields = joinUnnamed(fieldsOf(table), table[0]);
  const rows = table.slice(1);
  const widths = rows.map((line) => line.trim().split(gap).length);
  const usual = commonest(widths);
  const isPadded = rows.filter((line) => line.includes('  ')).length * 2 >= rows.length;
  // Lines that were never lined up can share a blank place by chance, but then the header's count tells.
  const isBelied = table[0].trim().split(gap).length === usual && usual > fields.length;
  if (fields.length < 2 || !isPadded || isBelied || widths.every((width) => width === fields.length)) return undefined;
  return rows.some((line) => alignedCells(line, fields).some(holdsTwoValues)) ? undefined : fields;
}
