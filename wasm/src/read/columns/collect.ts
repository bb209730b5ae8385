/** Holds each column's cells compactly while the rows stream past. */
import { joinPacked, packEach, packTexts, textAt } from '../../table/packed-text.ts';
import type { PackedText } from '../../table/table.ts';

/** A column's cells. With `codes`, each distinct cell is one entry; without, each row is. */
export interface Cells {
  entries: PackedText;
  codes?: Uint16Array;
}

export const entryOf = ({ codes }: Cells, row: number): number => (codes ? codes[row] : row);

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
  return packEach(rows, (row) => (isMissing(row) ? '' : textAt(cells.entries, entryOf(cells, row)).trim()));
}

/** Strings that all of a table's columns together may keep, to look repeated cells up in. */
const DICTIONARY_BUDGET = 400_000;
const MOST_IN_DICTIONARY = 1024;

export class Collector {
  #dictionary: Map<string, number> | undefined = new Map();
  #codes = new Uint16Array(64);
  #rows = 0;
  #parts: PackedText[] = [];
  #loose: string[] = [];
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
    const dictionary = this.#dictionary;
    if (!dictionary) {
      for (let index = 0; index < rows.length; index++) this.#loose.push(rows[index][column] ?? '');
      if (this.#loose.length >= this.#room) this.#parts.push(packTexts(this.#loose.splice(0)));
      return;
    }
    if (this.#rows + rows.length > this.#codes.length) {
      const grown = new Uint16Array(2 * (this.#rows + rows.length));
      grown.set(this.#codes);
      this.#codes = grown;
    }
    for (let index = 0; index < rows.length; index++) {
      const cell = rows[index][column] ?? '';
      let code = dictionary.get(cell);
      if (code === undefined) {
        if (dictionary.size === this.#room) {
          this.#abandon(dictionary);
          this.add(rows.slice(index), column);
          return;
        }
        code = dictionary.size;
        dictionary.set(cell, code);
      }
      this.#codes[this.#rows++] = code;
    }
  }

  #abandon(dictionary: Map<string, number>): void {
    const distinct = [...dictionary.keys()];
    this.#parts.push(packEach(this.#rows, (row) => distinct[this.#codes[row]]));
    this.#dictionary = undefined;
    this.#codes = new Uint16Array(0);
  }

  /** Call once: the collector lets go of its parts. */
  finish(): Cells {
    if (!this.#dictionary) return { entries: joinPacked([...this.#parts.splice(0), packTexts(this.#loose)]) };
    return { entries: packTexts([...this.#dictionary.keys()]), codes: this.#codes.subarray(0, this.#rows) };
  }
}
