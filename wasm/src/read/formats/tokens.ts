/** Text to rows of cells, through PapaParse, with the line on which each row starts. */
import Papa from 'papaparse';
import { Refusal } from '../../errors.ts';
import type { Batch } from '../grid.ts';
import { checkLines } from '../limits.ts';
import { alignedCells, type Field } from './aligned.ts';
import { countLineEnds, LINE_END, LONGEST_ROW, type Text, wholeLines } from './text.ts';

export interface Dialect {
  /** As in `ReadOptions`. */
  delimiter: string;
  quote: string;
  /** What comes before a quote inside a quoted cell: another quote, or a backslash. */
  escape: string;
  /** Where the columns lie, if they are told by their place in the line. */
  fields?: Field[];
}

/** Stands for a run of spaces, and separates nothing in a file of one column. */
const UNIT_SEPARATOR = '\x1f';

export const isSpaces = (delimiter: string | undefined): boolean => delimiter === ' ' || delimiter === '  ';
export const escapeForPattern = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

/**
 * Rewrites, outside quoted cells, what PapaParse does not take: lone carriage returns, runs of spaces as separators,
 * spaces before an opening quote, and a cell that only starts with a quotation, as in `"Big" Joe`.
 */
function normaliser({ delimiter, quote: q, escape: escapeMark }: Dialect, separator: string) {
  const spaced = isSpaces(delimiter);
  const edge = `${escapeForPattern(separator)}|[\\r\\n${spaced ? ' \\t' : ''}]`;
  const inside = escapeMark === q ? `[^${q}]*(?:${q}${q}[^${q}]*)*` : `[^${q}\\\\]*(?:\\\\[^][^${q}\\\\]*)*`;
  const quotedCell = `(?<=^|${edge})${spaced ? '' : ' *'}(${q}${inside}(?:${q}(?= *(?:${edge}))|$))`;
  const quotation = `(?<=^|${edge})(${q}(?:(?!${edge})[^${q}])*${q}(?:(?!${edge}).)+)`;
  const pattern = new RegExp(`${quotedCell}|${quotation}|\\r\\n?${spaced ? '|[ \\t]+' : ''}`, 'g');
  return (text: string) =>
    text.replace(pattern, (match: string, cell: string | undefined, bare: string | undefined, at: number) => {
      if (cell) return cell;
      if (bare) return q + bare.replaceAll(q, escapeMark + q) + q;
      if (match.startsWith('\r')) return '\n';
      if (at === 0 || '\r\n'.includes(text[at - 1]) || '\r\n'.includes(text[at + match.length])) return '';
      return match === ' ' && delimiter === '  ' ? match : separator;
    });
}

export interface Split {
  rows: string[][];
  /** The start of a row whose quote is still open. */
  rest: string;
  /** Which row first has a quote that closes in the middle of a cell. */
  brokenRow?: number;
}

/** Gives a function that splits whole lines. */
export function splitter(dialect: Dialect): (text: string) => Split {
  const { delimiter, quote: quoteChar, escape: escapeChar, fields } = dialect;
  if (fields)
    return (text) => ({
      rows: text
        .split(LINE_END)
        .slice(0, -1)
        .map((line) => alignedCells(line, fields)),
      rest: '',
    });
  const separator = delimiter === '' || isSpaces(delimiter) ? UNIT_SEPARATOR : delimiter;
  const parser = new Papa.Parser({ delimiter: separator, newline: '\n', quoteChar, escapeChar });
  const normalise = normaliser(dialect, separator);
  const spaceBeforeQuote = new RegExp(`(?:^|${escapeForPattern(separator)}) +${quoteChar}`, 'm');

  function split(text: string): Split {
    const { data: rows, errors, meta }: Papa.ParseResult<string[]> = parser.parse(text, 0, true);
    if (text.includes('\r')) {
      for (const row of rows)
        if (row[row.length - 1].endsWith('\r')) row[row.length - 1] = row[row.length - 1].slice(0, -1);
    }
    return { rows, rest: text.slice(meta.cursor), brokenRow: errors[0]?.row };
  }

  return (text) => {
    const irregular = isSpaces(delimiter) || /\r(?!\n)/.test(text);
    const direct = irregular || (text.includes(quoteChar) && spaceBeforeQuote.test(text)) ? undefined : split(text);
    return direct && direct.brokenRow === undefined ? direct : split(normalise(text));
  };
}

const unclosedQuote = (line: number) =>
  new Refusal(`Line ${line} has a quote that is not closed at the end of its cell. Close it, or remove it.`);

export async function* tokenise(text: Text, dialect: Dialect): AsyncGenerator<Batch> {
  const split = splitter(dialect);
  let line = 1;
  let pending = '';
  let openLength = 0;

  function take(fraction: number): Batch {
    const { rows, rest, brokenRow } = split(pending);
    const mayBreak = pending.includes(dialect.quote) && countLineEnds(pending) !== rows.length;
    const lines = rows.map((row) => {
      const start = line;
      line += mayBreak ? 1 + countLineEnds(row.join(' ')) : 1;
      return start;
    });
    if (brokenRow !== undefined || rest.length > LONGEST_ROW) throw unclosedQuote(lines[brokenRow ?? -1] ?? line);
    checkLines(line);
    pending = rest;
    openLength = rest.length;
    return { rows, lines, nextLine: line, fraction };
  }

  for await (const piece of wholeLines(text)) {
    pending += piece.text;
    // Waiting until an open row has doubled keeps a long one from being split over and over.
    if (pending.length >= 2 * openLength) yield take(piece.fraction);
  }
  if (pending !== '') yield take(1);
  if (pending !== '') throw unclosedQuote(line);
}
