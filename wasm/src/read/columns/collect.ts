/** Holds each column's cells compactly while the rows stream past. */
import { packEach, packTexts, TextPacker, textAt } from '../../table/packed-text.ts';
import type { PackedText } from '../../table/table.ts';

/** A column's cells. With `codes`, each distinct cell is one entry; without, each row is. */
export interface Cells {
  entries: PackedText;
  codes?: Uint16Array;
}

export const entryOf = ({ codes }: Cells, row: number): number => (codes ? codes[row] : row);

export const cellAt = (cells: Cells, row: number): string => textAt(cells.entries, entryOf(cells, row));

/** How many rows that are not `excluded` hold each entry. */
export function countEntries(cells: Cells, excluded: readonly number[]): Uint32Array {
  const { codes, entries } = cells;
  const counts = new Uint32Array(entries.ends.length);
  if (codes) for (let row = 0; row < codes.length; row++) counts[codes[row]]++;
  else counts.fill(1);
  for (const row of excluded) counts[entryOf(cells, row)]--;
  return counts;
}

/** From one value an entry to one a row. */
export function spread({ codes }: Cells, byEntry: Float64Array): Float64Array {
  if (!codes) return byEntry;
  const values = new Float64Array(codes.length);
  for (let row = 0; row < codes.length; row++) values[row] = byEntry[codes[row]];
  return values;
}

export function textsByRow(cells: Cells, isMissing: (row: number) => boolean): PackedText {
  const rows = cells.codes?.length ?? cells.entries.ends.length;
  return packEach(rows, (row) => (isMissing(row) ? '' : cellAt(cells, row).trim()));
}

/** Strings that all of a table's columns together may keep, to look repeated cells up in. */
const DICTIONARY_BUDGET = 400_000;
const MOST_IN_DICTIONARY = 1024;
const DISTINCT_AT_START = 16;
const RECENT = 128;

export class Collector {
  #dictionary: Map<string, number> | undefined = new Map();
  /** Cells seen lately and their codes, filed by their ends. Comparing a cell costs less than hashing it. */
  readonly #recent: (string | number | undefined)[] = [];
  #codes = new Uint16Array(32);
  #rows = 0;
  readonly #packer = new TextPacker();
  readonly #room: number;

  /** `blankRows` came before this column first had a cell. */
  constructor(columnCount: number, blankRows: number) {
    this.#room = Math.min(MOST_IN_DICTIONARY, Math.ceil(DICTIONARY_BUDGET / columnCount));
    if (blankRows === 0) return;
    this.#dictionary?.set('', 0);
    this.#codes = new Uint16Array(blankRows);
    this.#rows = blankRows;
  }

  add(rows: string[][], column: number): void {
    const coded = this.#dictionary ? this.#addCodes(rows, column, this.#dictionary) : 0;
    if (coded === rows.length) return;
    const cells = new Array<string>(rows.length - coded);
    for (let index = 0; index < cells.length; index++) cells[index] = rows[coded + index][column] ?? '';
    this.#packer.add(cells);
  }

  /** How many of the rows it took before the dictionary was given up. */
  #addCodes(rows: string[][], column: number, dictionary: Map<string, number>): number {
    if (this.#rows + rows.length > this.#codes.length) {
      const grown = new Uint16Array(2 * (this.#rows + rows.length));
      grown.set(this.#codes);
      this.#codes = grown;
    }
    const [codes, recent] = [this.#codes, this.#recent];
    if (this.#rows + rows.length > RECENT) recent.length = 2 * RECENT;
    for (let index = 0; index < rows.length; index++) {
      const cell = rows[index][column] ?? '';
      const { length } = cell;
      const slot = length && 2 * ((cell.charCodeAt(0) * 10 + cell.charCodeAt(length - 1) + length * 37) % RECENT);
      if (slot < recent.length && recent[slot] === cell) {
        codes[this.#rows++] = recent[slot + 1] as number;
        continue;
      }
      let code = dictionary.get(cell);
      if (code === undefined) {
        if (dictionary.size === this.#room || this.#seemsMeasured(dictionary, cell)) {
          this.#abandon(dictionary);
          return index;
        }
        code = dictionary.size;
        dictionary.set(cell, code);
      }
      if (slot < recent.length) {
        recent[slot] = cell;
        recent[slot + 1] = code;
      }
      codes[this.#rows++] = code;
    }
    return rows.length;
  }

  /** Long numbers that do not repeat at the start seldom do later, and looking each one up is then wasted. */
  #seemsMeasured(dictionary: Map<string, number>, cell: string): boolean {
    return (
      dictionary.size === DISTINCT_AT_START && this.#rows < 1.25 * DISTINCT_AT_START && /^\D?\d[\d.,]{3}/.test(cell)
    );
  }

  #abandon(dictionary: Map<string, number>): void {
    const distinct = [...dictionary.keys()];
    this.#packer.addEach(this.#rows, (row) => distinct[this.#codes[row]]);
    this.#dictionary = undefined;
    this.#recent.length = 0;
    this.#codes = new Uint16Array(0);
  }

  /** Call once: the collector lets go of its cells. */
  finish(): Cells {
    if (!this.#dictionary) return { entries: this.#packer.finish() };
    return { entries: packTexts([...this.#dictionary.keys()]), codes: this.#codes.subarray(0, this.#rows) };
  }
}
