/** A sheet's rows as one packed text, in which a shared string is only its number. */
import { textAt } from '../../../table/packed-text.ts';
import type { PackedText } from '../../../table/table.ts';

/** Cells merged down one column. Rows and columns count from 0. */
interface Merge {
  column: number;
  top: number;
  bottom: number;
}

export interface PackedSheet {
  /** From the sheet's first row to its last that is filled. */
  rows: PackedText;
  strings: PackedText;
  width: number;
  /** For each row. */
  hasNumbers: boolean[];
  merges: Merge[];
}

const [BETWEEN, SHARED] = ['\x00', '\x01'];

export const sharedCell = (index: number): string => SHARED + index;
export const textCell = (text: string): string => text.replaceAll(BETWEEN, '').replaceAll(SHARED, '');
export const packRow = (cells: string[]): string => cells.join(BETWEEN);

function cellsIn({ rows, strings, width }: PackedSheet, row: number): string[] {
  const cells = textAt(rows, row).split(BETWEEN);
  for (let column = 0; column < width; column++) {
    if (column === cells.length) cells.push('');
    else if (cells[column].startsWith(SHARED)) cells[column] = textAt(strings, Number(cells[column].slice(1)));
  }
  return cells;
}

/** A merged cell is saved in its first row only, but belongs to each row of numbers that it spans. */
export function* rowsOf(sheet: PackedSheet, onFill?: () => void): Generator<string[]> {
  const waiting = sheet.merges.toSorted((a, b) => b.top - a.top);
  const bottoms = new Map<number, number>();
  let above: string[] = [];
  for (const [row, hasNumbers] of sheet.hasNumbers.entries()) {
    const cells = cellsIn(sheet, row);
    for (const [column, bottom] of bottoms) {
      if (row > bottom || !hasNumbers || cells[column] !== '') bottoms.delete(column);
      else {
        cells[column] = above[column];
        onFill?.();
      }
    }
    for (let merge = waiting.at(-1); merge && merge.top <= row; merge = waiting.at(-1)) {
      if (hasNumbers && cells[merge.column]) bottoms.set(merge.column, merge.bottom);
      waiting.pop();
    }
    above = cells;
    yield cells;
  }
}
