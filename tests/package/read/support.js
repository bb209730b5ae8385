import { cellText, readCells, readTable } from 'medoidlab';

export const lines = (...rows) => `${rows.join('\n')}\n`;

export const cellsOf = (column) => Array.from(column.values, (_, row) => cellText(column, row));

/** What clustering depends on: each column's type, role and cells, over the rows that are not left out. */
export function essence({ columns, excluded = [] }) {
  return columns.map((column) => ({
    name: column.name,
    kind: `${column.type} ${column.role}`,
    levels: column.levels,
    cells: cellsOf(column).filter((_, row) => !excluded.includes(row)),
  }));
}

export const kindsOf = ({ columns }) => columns.map(({ type, role }) => `${type} ${role}`);

export const textsOf = ({ guesses }, level) =>
  guesses
    .filter((guess) => !level || guess.level === level)
    .map(({ text }) => text)
    .join('\n');

/** Reads one column of cells beside a plain measurement. */
export async function readColumn(name, cells, options) {
  const rows = cells.map((cell, row) => `"${cell.replaceAll('"', '""')}",${(row * 7) % 11}`);
  const reading = await readTable(lines(`${name},other`, ...rows), options);
  return { ...reading, column: reading.table.columns[0], values: [...reading.table.columns[0].values] };
}

export async function typedRows(source, options) {
  const { header, batches } = await readCells(source, options);
  const rows = [header];
  for await (const batch of batches) rows.push(...batch);
  return rows;
}

/** A small seeded generator, uniform on [0, 1). */
export function seeded(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return state / 2 ** 32;
  };
}
