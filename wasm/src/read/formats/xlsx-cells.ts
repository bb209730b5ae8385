/** A sheet's cells as its user sees them. */
import type { Sheet as SheetCells } from 'read-excel-file/universal';
import { dateText, MS_A_DAY, valueText } from '../../table/cell-text.ts';
import type { Guess } from '../reading.ts';
import { counted } from '../wording.ts';
import type { SheetOutline } from './xlsx-outline.ts';

export type Sheet = SheetCells & SheetOutline;

/** Excel's day 0, in days since 1970. A time with no date falls on it. */
const EXCEL_EPOCH = -25_569;

/** A number that the sheet shows as a per cent. It is read as shown, so that a CSV of the sheet gives the same. */
class Percent {
  readonly share: number;

  constructor(share: number) {
    this.share = share;
  }
}

export function markPercents({ data, percents }: Sheet): void {
  for (const [column, rows] of percents) {
    for (const row of rows) {
      const cells: unknown[] = data[row] ?? [];
      const cell = cells[column];
      if (typeof cell === 'number') cells[column] = new Percent(cell);
    }
  }
}

export function textOfCell(cell: unknown): string {
  if (cell instanceof Percent) return `${Number((cell.share * 100).toPrecision(15))}%`;
  if (typeof cell === 'boolean') return cell ? 'TRUE' : 'FALSE';
  if (!(cell instanceof Date)) return String(cell ?? '');
  const days = cell.getTime() / MS_A_DAY;
  const isTime = days >= EXCEL_EPOCH && days < EXCEL_EPOCH + 2;
  return isTime ? valueText({ type: 'date', clock: true }, days - EXCEL_EPOCH) : dateText(days);
}

/** A merged cell is saved in its first row only, but belongs to each row of numbers that it spans. */
export function fillMerged({ data, merges }: Sheet): Guess[] {
  const hasNumbers = (row: number) => data[row]?.some((cell) => typeof cell === 'number' || cell instanceof Percent);
  let filled = 0;
  for (const { column, top, bottom } of merges) {
    if (!hasNumbers(top) || (data[top][column] ?? null) === null) continue;
    for (let row = top + 1; row <= bottom && hasNumbers(row) && data[row][column] === null; row++, filled++)
      data[row][column] = data[top][column];
  }
  const text = `Merged cells are repeated in each row that they span, which fills ${counted(filled, 'cell')}.`;
  return filled > 0 ? [{ level: 'notice', text }] : [];
}
