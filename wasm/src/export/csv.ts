import Papa from 'papaparse';
import type { DecimalMark } from '../table/table.ts';
import type { Batches, SheetCell } from './sheet.ts';

export interface CsvStyle {
  delimiter?: string;
  decimal?: DecimalMark;
}

/** What a spreadsheet would take for a formula. A signed number, such as -3.5 or -$1,200, and a dash are not one. */
const FORMULA = /^(?!\s*(?:-+|[+-][\d\s.,'’%\p{Sc}]*(?:(?<=\d)e[+-]?\d+)?)$)\s*[=+\-@＝＋－＠]/iu;

/** A spreadsheet in another locale splits at these too, and the part after one could be a formula. */
const OTHER_DELIMITER = /[;\t]|,\s*[=+\-@]/;

function plain(cell: SheetCell, decimal: DecimalMark): string {
  if (typeof cell === 'string') return cell;
  return cell === null || Number.isNaN(cell) ? '' : String(cell).replace('.', decimal);
}

/** Rows as lines of text. A cell that would be a formula gets an apostrophe in front, which keeps it text. */
export function csvText(rows: SheetCell[][], { delimiter = ',', decimal = '.' }: CsvStyle = {}): string {
  const texts = rows.map((row) => row.map((cell) => plain(cell, decimal)));
  const quotes = (cell: string) => OTHER_DELIMITER.test(cell);
  return rows.length === 0 ? '' : `${Papa.unparse(texts, { delimiter, quotes, escapeFormulae: FORMULA })}\r\n`;
}

/** A UTF-8 file. Excel misreads accents without a byte-order mark and R misreads the mark, so it is there if needed. */
export async function csvFile(batches: Batches, style?: CsvStyle): Promise<Blob> {
  const parts: Blob[] = [];
  let ascii = true;
  for await (const rows of batches) {
    const text = csvText(rows, style);
    const part = new Blob([text]);
    ascii &&= part.size === text.length;
    parts.push(part);
  }
  return new Blob([ascii ? '' : '\ufeff', ...parts], { type: 'text/csv' });
}
