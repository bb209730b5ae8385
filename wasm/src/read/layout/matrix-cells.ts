/** A grid's rows as numbers, with the first row and column kept as text too, since they may be labels. */
import type { Hooks } from '../../hooks.ts';
import { asThousands, emptyNumberCell, Mark, readNumber } from '../../table/number-cell.ts';
import type { DecimalMark } from '../../table/table.ts';
import { isBlank, kindOf } from '../cells/kind.ts';
import { type Grid, report } from '../grid.ts';
import { checkShape } from '../limits.ts';
import type { ReadOptions } from '../reading.ts';
import { isWordedAsNote } from './notes.ts';
import { isBlankRow, type Line, spanOf } from './sample.ts';

export interface MatrixCells {
  top: string[];
  rows: { first: string; line: number; numbers: Float64Array }[];
  /** Lines of words below the numbers. */
  footnotes: Line[];
}

/** A diagonal is often crossed out. */
export const isNoDistance = (cell: string): boolean =>
  isBlank(cell) || /^\s*x\s*$/i.test(cell) || kindOf(cell) === 'missing';

export function withoutTrailingGaps(numbers: Float64Array): Float64Array {
  return numbers.subarray(0, numbers.findLastIndex((value) => !Number.isNaN(value)) + 1);
}

/** The decimal mark that the sample's numbers show, and whether any of them could be read either way. */
export function matrixDecimal(
  sample: Line[],
  grid: Grid,
  options: ReadOptions,
): { mark: DecimalMark; unsure: boolean } {
  const cell = emptyNumberCell();
  const marks = new Set<Mark>();
  for (const { cells } of sample) {
    for (const text of cells.slice(1)) if (readNumber(text, 0, text.length, cell)) marks.add(cell.mark);
  }
  if (marks.has(Mark.point) || (grid.pointIsDecimal && marks.has(Mark.unsurePoint)))
    return { mark: '.', unsure: false };
  if (marks.has(Mark.comma)) return { mark: ',', unsure: false };
  const unsure = marks.has(Mark.unsureComma) || (marks.has(Mark.unsurePoint) && grid.delimiter !== ',');
  return { mark: options.decimal ?? (grid.delimiter === ';' ? ',' : '.'), unsure };
}

/** Undefined as soon as the rows cannot be a matrix: words among the numbers, or far more rows than columns. */
export async function matrixCells(
  grid: Grid,
  firstLine: number,
  decimal: DecimalMark,
  hooks: Hooks,
): Promise<MatrixCells | undefined> {
  const found: MatrixCells = { top: [], rows: [], footnotes: [] };
  const cell = emptyNumberCell();
  const thousands = decimal === '.' ? Mark.unsureComma : Mark.unsurePoint;
  let widest = 0;
  let afterGap = false;
  for await (const { rows, lines, fraction } of grid.batches()) {
    report(hooks, 'Reading the distances', fraction);
    for (const [index, cells] of rows.entries()) {
      const line = lines[index];
      if (line < firstLine) continue;
      if (isBlankRow(cells)) {
        afterGap = true;
        continue;
      }
      let words = 0;
      const numbers = new Float64Array(spanOf(cells)).map((_, column) => {
        const text = cells[column];
        if (readNumber(text, 0, text.length, cell))
          return cell.mark === thousands ? asThousands(cell.value) : cell.value;
        if (column > 0 && !isNoDistance(text)) words++;
        return Number.NaN;
      });
      const isFootnote = isWordedAsNote(cells[0]) || (afterGap && withoutTrailingGaps(numbers).length === 0);
      if (found.rows.length === 0) found.top = cells;
      else if (found.footnotes.length > 0 || (isFootnote && found.rows.length > 1)) {
        if (found.footnotes.push({ cells, line, filled: 1, afterGap }) > widest + 20) return undefined;
        continue;
      } else if (words > 0) return undefined;
      afterGap = false;
      widest = Math.max(widest, numbers.length);
      checkShape(found.rows.push({ first: cells[0], line, numbers }), widest);
      if (found.rows.length > widest + 3) return undefined;
    }
  }
  return found;
}
