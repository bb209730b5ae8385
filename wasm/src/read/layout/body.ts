/** The rows of data among a grid's lines, and an account of the lines that are not. */
import { Refusal } from '../../errors.ts';
import type { Hooks } from '../../hooks.ts';
import { isBlank, isValue, kindOf } from '../cells/kind.ts';
import { type Batch, type Grid, report } from '../grid.ts';
import { checkShape } from '../limits.ts';
import { ReadRefusal } from '../read-refusal.ts';
import type { Guess, ReadOptions } from '../reading.ts';
import { counted } from '../wording.ts';
import type { Layout } from './layout.ts';
import { isComment, type RowKind, rowKind } from './notes.ts';
import { isBlankRow, spanOf } from './sample.ts';
import { Lines, SetAside } from './set-aside.ts';

/** Past this many, rows held back as possible footnotes are data after all. */
const MOST_FOOTNOTES = 200;

const isDigit = (code: number): boolean => code >= 48 && code <= 57;

/** A sign, a space or a currency may come first. */
const startsAsNumber = (cell = ''): boolean => isDigit(cell.charCodeAt(0)) || isDigit(cell.charCodeAt(1));

export class Body {
  rows = 0;
  /** The most cells that any row fills. */
  span = 0;
  readonly #grid: Grid;
  readonly #layout: Layout;
  readonly #keepNotes: boolean;
  readonly #valueColumns: number[];
  readonly #found = new SetAside();
  #held: { cells: string[]; line: number }[] = [];
  #afterBreak = false;
  #blanksSinceData = new Lines();

  constructor(grid: Grid, layout: Layout, options: ReadOptions) {
    this.#grid = grid;
    this.#layout = layout;
    this.#keepNotes = options.keepNotes === true || grid.declared !== undefined;
    this.#valueColumns = layout.profiles.flatMap(({ kind }, column) => (isValue(kind) ? [column] : []));
  }

  /** The rows, as typed: a short one is not padded. Call once. */
  async *batches(hooks: Hooks): AsyncGenerator<string[][]> {
    for await (const batch of this.#grid.batches()) {
      report(hooks, 'Reading the rows', batch.fraction);
      const rows = this.#sift(batch);
      checkShape(this.rows, this.span);
      if (rows.length > 0) yield rows;
    }
    for (const { cells, line } of this.#held) this.#found.notes.add(line, cells);
    if (this.rows === 0) {
      throw new ReadRefusal(
        'The file has a header but no rows of data. Add some or, if its first row is data, read it with no header.',
        'header',
      );
    }
  }

  #sift({ rows, lines, nextLine = 0 }: Batch): string[][] {
    const kept: string[][] = [];
    for (let index = 0; index < rows.length; index++) {
      const cells = rows[index];
      const line = lines[index];
      if (line <= this.#layout.lastHeadLine) continue;
      const kind = this.#isPlainData(cells) ? 'data' : this.#kindOf(cells);
      if (kind === 'blank') this.#blanksSinceData.add(line, cells);
      else if (kind === 'header') this.#found.headers.add(line, cells);
      else if (kind === 'names' || this.#found.below.count > 0) this.#found.below.add(line, cells);
      else if (kind === 'note') this.#found.notes.add(line, cells);
      else if (kind === 'note if last' && this.#held.length < MOST_FOOTNOTES) this.#held.push({ cells, line });
      else {
        if (this.#afterBreak) this.#resume(kept);
        if ((lines[index + 1] ?? nextLine) > line + 1) this.#checkFolded(cells, line);
        kept.push(this.#fitted(cells, line));
        this.#afterBreak = false;
        continue;
      }
      this.#afterBreak = true;
    }
    return kept;
  }

  /** A quick test that nearly every row passes. */
  #isPlainData(cells: string[]): boolean {
    const { width, headerRows } = this.#layout;
    if (this.#afterBreak || cells.length < width || headerRows.some((names) => names[0] === cells[0])) return false;
    if (this.#valueColumns.length === 0) return !isBlank(cells[1]) && /^[\p{L}\d][^:]*$/u.test(cells[0]);
    // A note starts in the first column, and may start with its number.
    const holdsNumber = (column: number) =>
      column > 0 ? startsAsNumber(cells[column]) : kindOf(cells[0]) === 'number';
    return this.#valueColumns.findLast(holdsNumber) !== undefined && !cells[0].includes(': ') && !isComment(cells[0]);
  }

  #kindOf(cells: string[]): RowKind | 'blank' | 'header' {
    const { headerRows, profiles, width } = this.#layout;
    if (isBlankRow(cells)) return 'blank';
    if (this.#keepNotes) return 'data';
    const isRepeat = (names: string[]) => names.every((name, column) => name.trim() === (cells[column] ?? '').trim());
    if ((width > 1 || this.#valueColumns.length > 0) && headerRows.some(isRepeat)) return 'header';
    const kind = rowKind(cells, this.#afterBreak, profiles, width);
    return kind === 'names' && !(this.#afterBreak && this.rows > 0) ? 'data' : kind;
  }

  /** Data follows after all, so what was held back lies inside the table. */
  #resume(kept: string[][]): void {
    for (const { cells, line } of this.#held.splice(0)) {
      if (spanOf(cells) > this.#layout.length) this.#found.notes.add(line, cells);
      else kept.push(this.#fitted(cells, line));
    }
    this.#found.blank.takeIn(this.#blanksSinceData);
    this.#blanksSinceData = new Lines();
  }

  /** Two stray quotes make valid CSV, with the rows between them inside one cell. */
  #checkFolded(cells: string[], line: number): void {
    const { delimiter } = this.#grid;
    if (!delimiter?.trim() && delimiter !== '\t') return;
    const holdsRow = (cell: string) =>
      cell.includes('\n') &&
      !cell.includes(`${delimiter} `) &&
      cell.split(delimiter).length >= Math.max(2, this.#layout.width);
    if (cells.some(holdsRow)) this.#found.folded.add(line, cells);
  }

  #fitted(typed: string[], line: number): string[] {
    const { length, width } = this.#layout;
    let cells = typed;
    let span = spanOf(cells);
    if (cells.length > length && span > width) {
      const collapsed = cells.filter((cell) => cell !== '');
      if (this.#grid.delimiter === '\t' && collapsed.length === width) {
        this.#found.tabs.add(line, cells);
        [cells, span] = [collapsed, width];
      } else if (span > length || this.span <= width) {
        throw new Refusal(
          `Line ${line} has ${counted(span, 'cell')}, but the table has ${counted(width, 'column')}. ` +
            'Put quotes around any cell that holds the separator, or remove the extra cells.',
        );
      }
    }
    if (cells.length < width) this.#found.short.add(line, cells);
    if (span > this.span) this.span = span;
    this.rows++;
    return cells;
  }

  /** What was set aside or mended. Complete once the batches have been read. */
  guesses(): Guess[] {
    return this.#found.guesses(this.#grid, this.#keepNotes);
  }
}
