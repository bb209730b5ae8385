import { capital } from '../../ui/words.ts';
import { bracketed, leftOut, operand, root, series, squaredGap, summed, tex } from '../figures.ts';
import { picture } from '../pictures.ts';
import { MOST_COLUMNS, type Run, scaledRow } from '../run.ts';
import type { Working } from '../slide.ts';
import type { Teller } from './teller.ts';

/** A row's w and u, worked in full. */
export function blockFormulas(run: Run, row: number, u: number, w: number): string[] {
  const cells = scaledRow(run, row).filter((cell) => !Number.isNaN(cell));
  const name = run.symbol(row);
  const squares = series(cells.map((cell) => squaredGap(cell, w / cells.length)));
  const spread =
    cells.length > 2
      ? root(`${bracketed(squares)} \\div ${cells.length - 1}`)
      : `\\sqrt{\\dfrac{${squares}}{${cells.length - 1}}}`;
  return [
    `w_{${name}} = ${summed(cells.map(operand), w)}`,
    `u_{${name}}${cells.length > 1 ? ` = ${spread}` : ''} = ${tex(u)}`,
  ];
}

function blocksTable(run: Run, at: number): Working {
  const { rows, values, omittedRows } = run.steps[at];
  const starts = run.steps[at + 1]?.medoids ?? [];
  const columns = run.scaled.columns.length <= MOST_COLUMNS ? run.scaled.columns : [];
  return {
    kind: 'table',
    title: 'u, w and blocks',
    caption: `The scaled rows, sorted by u and then w. The marked rows start the search.${run.barred && ' A missing cell is skipped.'}${leftOut(rows.length, rows.length + omittedRows, 'row')}`,
    header: ['Row', ...columns.map(({ name }) => name), 'u', 'w', 'Block'],
    lines: rows.map((row, index) => {
      const [u, w, block] = values.slice(3 * index, 3 * index + 3);
      const cells = scaledRow(run, row).slice(0, columns.length);
      return { cells: [capital(run.name(row)), ...cells, u, w, block + 1], marked: starts.includes(row) };
    }),
  };
}

export const tellBlocks: Teller = (_, run, { at }) => {
  const { rows, values } = run.steps[at];
  // The very first row may be one that is mostly gaps, and cannot start the search.
  const first = Math.max(0, rows.indexOf(run.steps[at + 1]?.medoids[0]));
  return {
    title: 'Sort the rows into blocks',
    text: `Each row gets two numbers: w, the sum of its scaled values, and u, their standard deviation. The rows are sorted by u and then w, and those that are equal in both form a block.${run.barred} ${first > 0 ? 'Of the others, first' : 'First'} comes ${run.name(rows[first])}.`,
    formulas: blockFormulas(run, rows[first], values[3 * first], values[3 * first + 1]),
    panels: [picture(run, 'The first rows of the first blocks', { ringed: run.steps[at + 1]?.medoids })],
    working: [blocksTable(run, at)],
  };
};
