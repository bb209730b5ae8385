import { strToU8, Zip, ZipDeflate } from 'fflate';
import { Refusal } from '../errors.ts';
import { grouped } from '../read/wording.ts';
import type { Column } from '../table/table.ts';
import type { Batches, SheetCell } from './sheet.ts';
import { typedNumber } from './typed-number.ts';
import * as parts from './xlsx-parts.ts';

/** Excel's limits. */
const MOST_ROWS = 1_048_575;
const LONGEST_CELL = 32_767;
const MOST_FORMATS = 200;

/** A date that does not fit its column is shown as ####. */
const DATE_LENGTH = 'yyyy-mm-dd hh:mm'.length;

export function checkFitsWorkbook(rows: number): void {
  if (rows > MOST_ROWS) throw new Refusal(`A workbook holds at most ${grouped(MOST_ROWS)} rows. Save as CSV instead.`);
}

const columnLetters = (index: number): string =>
  (index < 26 ? '' : columnLetters(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));

/** Text goes in as an inline string, which is never a formula. */
function textCell(address: string, text: string, style = 0): string {
  if (text.length > LONGEST_CELL) {
    throw new Refusal(`Cell ${address} has more than a workbook's ${grouped(LONGEST_CELL)} characters. Save as CSV.`);
  }
  const styled = style ? ` s="${style}"` : '';
  return `<c r="${address}"${styled} t="inlineStr"><is><t xml:space="preserve">${parts.xmlText(text)}</t></is></c>`;
}

/** A workbook of one sheet. Where `columns` says how the cells were read, those typed as numbers become numbers. */
export async function xlsxFile(header: string[], batches: Batches, columns: Column[] = []): Promise<Blob> {
  const pieces: Blob[] = [];
  const zip = new Zip((error, piece) => {
    if (error) throw error;
    pieces.push(new Blob([piece as BlobPart]));
  });
  const open = (path: string) => {
    const entry = new ZipDeflate(path, { level: 1 });
    zip.add(entry);
    return (xml: string, last = false) => entry.push(strToU8(xml), last);
  };

  const letters = header.map((_, index) => columnLetters(index));
  const formats: string[] = [];
  function styleOf(format: string): string {
    if (format && !formats.includes(format) && formats.length < MOST_FORMATS) formats.push(format);
    const index = formats.indexOf(format);
    return index < 0 ? '' : ` s="${parts.FIRST_NUMBER_STYLE + index}"`;
  }
  function cellXml(cell: SheetCell, column: number, row: number): string {
    if (cell === null || cell === '' || Number.isNaN(cell)) return '';
    const address = letters[column] + (row + 2);
    if (Number.isFinite(cell)) return `<c r="${address}"><v>${cell}</v></c>`;
    const number = columns[column] && typedNumber(String(cell).trim(), columns[column], row);
    if (!number) return textCell(address, String(cell));
    return `<c r="${address}"${styleOf(number.format)}><v>${number.value}</v></c>`;
  }

  const write = open(parts.SHEET_PATH);
  const headings = header.map((name, column) => textCell(`${letters[column]}1`, name, parts.HEADER_STYLE));
  const lengths = header.map(({ length }, at) => Math.max(length, columns[at]?.type === 'date' ? DATE_LENGTH : 0));
  write(`${parts.sheetStart(lengths)}<row r="1">${headings.join('')}</row>`);
  let row = 0;
  for await (const batch of batches) {
    let xml = '';
    for (const cells of batch) {
      xml += `<row r="${row + 2}">${cells.map((cell, column) => cellXml(cell, column, row)).join('')}</row>`;
      row++;
    }
    write(xml);
  }
  write(parts.SHEET_END, true);
  for (const [path, xml] of parts.otherParts(formats)) open(path)(xml, true);
  zip.end();
  return new Blob(pieces, { type: parts.XLSX_TYPE });
}
