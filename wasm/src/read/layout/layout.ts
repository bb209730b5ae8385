/** Everything about a grid that must be known before its rows are read. */
import { Refusal } from '../../errors.ts';
import { numberIn } from '../../table/number-cell.ts';
import { isBlank } from '../cells/kind.ts';
import { namesRows } from '../columns/name-hints.ts';
import { isSpaces } from '../formats/tokens.ts';
import { type Grid, lineWord } from '../grid.ts';
import { delimiterControl } from '../read-controls.ts';
import { ReadRefusal } from '../read-refusal.ts';
import type { Guess, ReadOptions } from '../reading.ts';
import { counted, numbered, quotedList } from '../wording.ts';
import { findHead, type Head } from './header.ts';
import { type ColumnName, headerNames } from './names.ts';
import { isComment } from './notes.ts';
import { type ColumnProfile, type Line, spanOf } from './sample.ts';

export interface Layout {
  /** Empty where the file has no header. */
  names: ColumnName[];
  headerRows: string[][];
  /** The data starts below this line. */
  lastHeadLine: number;
  /** A row may have this many cells, and more only if they are blank. */
  length: number;
  /** A row with fewer cells than this is short. */
  width: number;
  profiles: ColumnProfile[];
  guesses: Guess[];
}

export const lineText = (cells: string[]): string => cells.filter((cell) => !isBlank(cell)).join(' ');

/** R writes a name for every column but the first, which names the rows. */
function lacksFirstName({ header, body }: Head, delimiter: string | undefined): boolean {
  const names = header.at(-1)?.cells ?? [];
  const rows = body.filter(({ filled }) => filled > 1).map(({ cells }) => cells);
  const longer = rows.filter((cells) => cells.length > names.length);
  if (rows.length < 2 || longer.length < rows.length * 0.9) return false;
  if (!longer.some((cells) => spanOf(cells) === names.length + 1)) return false;
  const isDistinct = (column: number) => new Set(rows.map((cells) => cells[column])).size === rows.length;
  if (!isDistinct(0) || rows.some(([first]) => isBlank(first) || (numberIn(first)?.value ?? 0) % 1 !== 0)) return false;
  // Where the header does name the labels, the extra cell is rather a comma in a number.
  return delimiter !== ',' || !namesRows(names[0]) || (isDistinct(1) && rows.every(([first]) => numberIn(first)));
}

export function titleGuess(titles: Line[], grid: Grid, skip: number): Guess {
  const control = { kind: 'count', option: 'skip', value: skip } as const;
  if (titles.length === 0) {
    const text = skip > 0 ? `The table starts below ${lineWord(grid)} ${skip}.` : 'Nothing lies above the table.';
    return { level: 'plain', text, control };
  }
  const lines = numbered(
    lineWord(grid),
    titles.map(({ line }) => line),
  );
  const texts = quotedList(titles.map(({ cells }) => lineText(cells)));
  return { level: 'notice', text: `Set aside above the table, on ${lines}: ${texts}.`, control };
}

function headerGuess({ header }: Head, grid: Grid, given: boolean): Guess {
  const control = { kind: 'count', option: 'header', value: header.length } as const;
  const level = given || header.length === 1 ? 'plain' : 'notice';
  if (header.length === 0) return { level, text: 'There is no header: the first row is data.', control };
  const lines = numbered(
    lineWord(grid),
    header.map(({ line }) => line),
  );
  return { level, text: `The column names are on ${lines}.`, control };
}

function withoutCommentMark(cells: string[], { length }: Head, grid: Grid): string[] {
  if (isSpaces(grid.delimiter) && cells[0] === '#' && cells.length === length + 1) return cells.slice(1);
  // "# of pets" is a name; NumPy's "# x" is the name x.
  return isComment(cells[0]) ? cells.with(0, cells[0].replace(/^# (?=\S+$)/, '')) : cells;
}

/** Where the separator that was found may also lie inside names or numbers. */
function doubtsOfSeparator(names: string[] | undefined, body: Line[], { delimiter }: Grid): Guess[] {
  const ask = (text: string): Guess[] => [{ level: 'question', text, control: delimiterControl(delimiter ?? '') }];
  if (delimiter === ' ' && names && body.length > 1 && body.every(({ cells }) => cells.length < names.length)) {
    return ask(
      'The header has more words than any row has cells, so its names may be over the wrong columns. Put quotes around each name that has a space in it.',
    );
  }
  const isTenths = ({ cells }: Line) => /^-?\d\d+,\d$/.test(cells.join());
  return delimiter === ',' && !names && body.length > 5 && body.every(isTenths)
    ? ask(
        `Is ${body[0].cells.join()} one number with a decimal comma? It is read as two. For one, choose no separator.`,
      )
    : [];
}

export function declaredLayout(names: string[]): Layout {
  const shape = { length: names.length, width: names.length, lastHeadLine: 0 };
  return { names: headerNames([names]), headerRows: [], profiles: [], guesses: [], ...shape };
}

export function findLayout(grid: Grid, sample: Line[], options: ReadOptions): Layout {
  if (sample.length === 0) {
    if (options.skip)
      throw new ReadRefusal(`Nothing is left after skipping ${counted(options.skip, 'line')}. Skip fewer.`, 'skip');
    throw new Refusal('The table is empty: all of its cells are blank. Choose a file with a row of data on each line.');
  }
  const head = findHead(sample, grid.delimiter, options);
  const skip = (head.header[0] ?? head.body[0]).line - 1;
  const guesses = [titleGuess(head.titles, grid, skip), headerGuess(head, grid, options.header !== undefined)];

  let headerRows = head.header.map(({ cells }) => withoutCommentMark(cells, head, grid));
  if (headerRows.length > 0 && lacksFirstName(head, grid.delimiter)) {
    headerRows = headerRows.map((cells) => ['', ...cells]);
    guesses.push({
      level: 'notice',
      text: 'The header is one name short, so the first column is taken to name the rows, as R writes it.',
    });
  }
  if (options.delimiter === undefined) guesses.push(...doubtsOfSeparator(headerRows.at(-1), head.body, grid));
  const names = headerNames(headerRows);
  const widest = Math.max(
    0,
    ...head.body.filter(({ cells }) => cells.length <= head.length).map(({ cells }) => spanOf(cells)),
  );
  return {
    names,
    headerRows: head.header.map(({ cells }) => cells),
    lastHeadLine: head.header.at(-1)?.line ?? skip,
    length: names.length || head.length,
    width: spanOf(names.map(({ typed }) => typed)) || widest,
    profiles: head.profiles,
    guesses,
  };
}
