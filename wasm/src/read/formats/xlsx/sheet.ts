/** One sheet, read as it unpacks. Its merges come last and its width is not stated, so it is held, but packed. */
import { Refusal } from '../../../errors.ts';
import { clockText } from '../../../table/cell-text.ts';
import { Mark, numberIn } from '../../../table/number-cell.ts';
import { TextPacker, textAt } from '../../../table/packed-text.ts';
import { checkShape } from '../../limits.ts';
import { checkUnpacked } from './archive.ts';
import { isoText, perCentText, serialText } from './number-formats.ts';
import { type PackedSheet, packRow, sharedCell, textCell } from './rows.ts';
import type { Tab, Workbook } from './workbook.ts';
import { type Attributes, withoutEscapes } from './xml.ts';

export interface Sheet extends PackedSheet {
  tab: Tab;
  /** How many cells hold something. */
  filled: number;
  /** How many formulas were saved with no value. */
  unworked: number;
  /** Whether some text is like 1.234, whose point may separate thousands. */
  hasUnsureText: boolean;
}

const badAddress = () =>
  new Refusal('The workbook has cells with damaged addresses. Open it in your spreadsheet program and save it again.');

const ADDRESS = /^[A-Z]{1,3}\d+$/;

/** The column of an address such as AA7, from 0. */
function columnOf(address: string): number {
  let number = 0;
  for (let at = 0; address.charCodeAt(at) > 64; at++) number = number * 26 + address.charCodeAt(at) - 64;
  return number - 1;
}

export function readSheet(book: Workbook, tab: Tab): Sheet {
  const packer = new TextPacker();
  const latest: string[] = [];
  const sheet: Sheet = {
    tab,
    rows: packer.finish(),
    strings: book.strings,
    width: 0,
    hasNumbers: [],
    merges: [],
    filled: 0,
    unworked: 0,
    hasUnsureText: false,
  };
  let cells: string[] = [];
  let cell: Attributes = {};
  let [line, column, characters, isNumbered, isFormula, hasNumber] = [0, -1, 0, false, false, false];

  function addRow(packed: string, withNumbers: boolean): void {
    latest.push(packed);
    sheet.hasNumbers.push(withNumbers);
  }

  function endRow(): void {
    if (cells.length === 0) return;
    sheet.width = Math.max(sheet.width, cells.length);
    checkShape(line, sheet.width);
    // Shared strings can stand for far more text than the file holds.
    checkUnpacked(characters);
    while (sheet.hasNumbers.length < line - 1) addRow('', false);
    addRow(packRow(cells), hasNumber);
    [cells, hasNumber] = [[], false];
  }

  /** A row or a cell with no address follows the one before. */
  function startRow(address: string | undefined): void {
    const next = Number(address ?? line + 1);
    if (next !== line) endRow();
    if (/\D/.test(address ?? '') || next <= sheet.hasNumbers.length) throw badAddress();
    checkShape(next, 0);
    [line, column, isNumbered] = [next, -1, address !== undefined];
  }

  function startCell(attributes: Attributes): void {
    const { r: address } = attributes;
    if (line === 0 || (address && !ADDRESS.test(address))) throw badAddress();
    // A row with no number of its own is where its cells say.
    if (address && column < 0 && !isNumbered) startRow(address.replace(/\D+/, ''));
    cell = attributes;
    column = address ? columnOf(address) : column + 1;
    isFormula = false;
  }

  function note(text: string): string {
    characters += text.length;
    sheet.hasUnsureText ||= text.includes('.') && numberIn(text)?.mark === Mark.unsurePoint;
    return text;
  }

  function packedValue(saved: string): string {
    const { t: type = 'n', s: style = 0 } = cell;
    if (type === 's') {
      const index = Number(saved);
      if (!(index in book.strings.ends)) throw new Error(`There is no shared string ${saved}`);
      return note(textAt(book.strings, index)) && sharedCell(index);
    }
    if (type === 'e') return '';
    if (type === 'b') return saved === '1' || saved === 'true' ? 'TRUE' : 'FALSE';
    if (type === 'd') return textCell(isoText(saved));
    const number = type === 'n' ? Number(saved) : Number.NaN;
    if (Number.isNaN(number)) return textCell(note(withoutEscapes(saved)));
    const shown = book.styles[Number(style)];
    if (shown === 'date') return serialText(number, book.epoch);
    if (shown === 'duration' && number >= 0) return clockText(number);
    hasNumber = true;
    return shown === 'per cent' ? perCentText(number) : String(number);
  }

  function endCell(saved: string): void {
    if (saved === '' && isFormula && cell.t !== 'str') sheet.unworked++;
    const value = saved && packedValue(saved);
    if (value === '') return;
    checkShape(0, column + 1);
    cells[column] = value;
    sheet.filled++;
  }

  function addMerge(range = ''): void {
    const [, letters, top, bottom] = /^([A-Z]+)(\d+):\1(\d+)$/.exec(range) ?? [];
    if (letters) sheet.merges.push({ column: columnOf(letters), top: Number(top) - 1, bottom: Number(bottom) - 1 });
  }

  book.read(tab.path, {
    open(tag, attributes) {
      if (tag === 'c') startCell(attributes());
      else if (tag === 'f') isFormula = true;
      else if (tag === 'row') startRow(attributes().r);
      else if (tag === 'mergeCell') addMerge(attributes().ref);
    },
    close: (tag, text) => tag === 'c' && endCell(text),
    advance: () => packer.add(latest.splice(0)),
  });
  endRow();
  packer.add(latest);
  return { ...sheet, rows: packer.finish() };
}
