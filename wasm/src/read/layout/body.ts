/** The rows of data among a grid's lines, and an account of the lines that are not. */
import { Refusal } from '../../errors.ts';
import type { Hooks } from '../../hooks.ts';
import { isBlank, isValue } from '../cells/kind.ts';
import { type Batch, type Grid, lineWord, report } from '../grid.ts';
import { checkShape } from '../limits.ts';
import { ReadRefusal } from '../read-refusal.ts';
import type { Control, Guess, ReadOptions } from '../reading.ts';
import { counted, MOST_LISTED, numbered, quotedList } from '../wording.ts';
import { type Layout, lineText } from './layout.ts';
import { type RowKind, rowKind } from './notes.ts';
import { isBlankRow, spanOf } from './sample.ts';

/** Lines of one kind: how many, and the first few. */
class Lines {
  count = 0;
  readonly numbers: number[] = [];
  readonly texts: string[] = [];

  add(line: number, cells: string[]): void {
    if (this.count++ >= MOST_LISTED) return;
    this.numbers.push(line);
    this.texts.push(lineText(cells));
  }
}

/** Past this many, rows held back as possible footnotes are data after all. */
const MOST_FOOTNOTES = 200;

const startsAsNumber = (cell = ''): boolean => cell.charCodeAt(0) >= 48 && cell.charCodeAt(0) <= 57;

export class Body {
  rows = 0;
  /** The most cells that any row fills. */
  span = 0;
  readonly #grid: Grid;
  readonly #layout: Layout;
  readonly #keepNotes: boolean;
  readonly #valueColumns: number[];
  readonly #found = {
    blank: new Lines(),
    notes: new Lines(),
    headers: new Lines(),
    below: new Lines(),
    short: new Lines(),
    tabs: new Lines(),
    folded: new Lines(),
  };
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

  #sift({ rows, lines }: Batch): string[][] {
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
        if (!(lines[index + 1] <= line + 1)) this.#checkFolded(cells, line);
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
    if (this.#afterBreak || cells.length < this.#layout.width || isBlank(cells[0])) return false;
    const last = this.#valueColumns.at(-1);
    if (last !== undefined)
      return startsAsNumber(cells[last]) && cells[0] !== this.#layout.headerRows[0]?.[0] && !cells[0].includes(': ');
    return cells[0] !== this.#layout.headerRows[0]?.[0] && !isBlank(cells[1]) && /^[\p{L}\d][^:]*$/u.test(cells[0]);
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
    const { blank } = this.#found;
    blank.count += this.#blanksSinceData.count;
    blank.numbers.push(...this.#blanksSinceData.numbers.slice(0, MOST_LISTED - blank.numbers.length));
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
    const { blank, notes, headers, below, short, tabs, folded } = this.#found;
    const keep: Control = { kind: 'switch', option: 'keepNotes', value: this.#keepNotes };
    const accounts: [Lines, Guess['level'], (where: string) => string, Control?][] = [
      [blank, 'plain', (where) => `Blank and skipped: ${where}.`],
      [notes, 'notice', (where) => `Set aside as notes, on ${where}: ${quotedList(notes.texts)}.`, keep],
      [headers, 'notice', (where) => `The header is repeated on ${where}, and set aside there.`, keep],
      [
        below,
        'question',
        (where) => `A second table seems to follow, and is set aside: ${where}. Is it part of the first?`,
        keep,
      ],
      [short, 'notice', (where) => `There are too few cells on ${where}. The last ones are read as missing.`],
      [tabs, 'notice', (where) => `Doubled tabs on ${where} are read as one, so that the cells fit the columns.`],
      [
        folded,
        'question',
        (where) => `A quoted cell on ${where} seems to hold whole rows. Is a quote out of place there?`,
      ],
    ];
    const guesses = accounts
      .filter(([lines]) => lines.count > 0)
      .map(
        ([lines, level, sentence, control]): Guess => ({
          level,
          text: sentence(numbered(lineWord(this.#grid), lines.numbers, lines.count)),
          ...(control && { control }),
        }),
      );
    if (this.#keepNotes && !this.#grid.declared)
      guesses.push({ level: 'plain', text: 'Lines that look like notes are kept as rows.', control: keep });
    return guesses;
  }
}
