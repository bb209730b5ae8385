/** The account of lines that were set aside or mended. */
import { type Grid, lineWord } from '../grid.ts';
import type { Control, Guess } from '../reading.ts';
import { MOST_LISTED, numbered, quotedList } from '../wording.ts';
import { lineText } from './layout.ts';

/** Lines of one kind: how many, and the first few. */
export class Lines {
  count = 0;
  first: { line: number; text: string }[] = [];

  add(line: number, cells: string[]): void {
    this.count++;
    if (this.first.length < MOST_LISTED || line < this.first[MOST_LISTED - 1].line)
      this.#keep([{ line, text: lineText(cells) }]);
  }

  takeIn(other: Lines): void {
    this.count += other.count;
    this.#keep(other.first);
  }

  #keep(lines: Lines['first']): void {
    this.first = [...this.first, ...lines].sort((a, b) => a.line - b.line).slice(0, MOST_LISTED);
  }
}

export class SetAside {
  readonly blank = new Lines();
  readonly notes = new Lines();
  readonly headers = new Lines();
  /** A second table. */
  readonly below = new Lines();
  readonly short = new Lines();
  readonly tabs = new Lines();
  readonly folded = new Lines();

  guesses(grid: Grid, keepNotes: boolean): Guess[] {
    const { blank, notes, headers, below, short, tabs, folded } = this;
    const keep: Control = { kind: 'switch', option: 'keepNotes', value: keepNotes };
    const accounts: [Lines, Guess['level'], (where: string) => string, Control?][] = [
      [blank, 'plain', (where) => `Blank and skipped: ${where}.`],
      [
        notes,
        'notice',
        (where) => `Set aside as notes, on ${where}: ${quotedList(notes.first.map(({ text }) => text))}.`,
        keep,
      ],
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
          text: sentence(
            numbered(
              lineWord(grid),
              lines.first.map(({ line }) => line),
              lines.count,
            ),
          ),
          ...(control && { control }),
        }),
      );
    if (keepNotes && !grid.declared)
      guesses.push({ level: 'plain', text: 'Lines that look like notes are kept as rows.', control: keep });
    return guesses;
  }
}
