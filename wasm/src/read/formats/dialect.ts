/** Which mark separates a text file's cells, and how they are quoted. */
import { isValue, kindOf } from '../cells/kind.ts';
import { isWordedAsNote } from '../layout/notes.ts';
import { isBlankRow } from '../layout/sample.ts';
import { DELIMITER_NAMES } from '../read-controls.ts';
import { commonest } from '../tally.ts';
import { alignedFields } from './aligned.ts';
import { withoutOpeningComments } from './text.ts';
import { type Dialect, escapeForPattern, isSpaces } from './tokens.ts';

export function dialectWith(delimiter: string, sample: string): Dialect {
  const edge = delimiter === '' ? '$^' : escapeForPattern(isSpaces(delimiter) ? ' ' : delimiter);
  const quotedWith = (quote: string) =>
    sample.includes(quote)
      ? (sample.match(new RegExp(`(?:^|${edge}) ?${quote}[^${quote}\\r\\n]*${quote}(?=$|${edge})`, 'gm'))?.length ?? 0)
      : 0;
  const singles = quotedWith("'");
  const quote = singles >= 2 && singles * 2 >= sample.split(/[\r\n]+/).length && quotedWith('"') === 0 ? "'" : '"';
  const backslashed = new RegExp(`\\\\${quote}(?!${quote}|$|${edge})`, 'm').test(sample);
  return { delimiter, quote, escape: backslashed ? '\\' : quote };
}

const QUOTED_CELL = /(?<=^|[,;\t| ])"[^"]*(?:""[^"]*)*"(?=$|[,;\t| ])/gm;
const MOST_BLOCKS = 8;

/** The lines that should be rows, with each quoted cell shrunk to one quote so that its marks play no part. */
function linesToWeigh(sample: string): string[] {
  const blocks = sample
    .replace(QUOTED_CELL, (cell) => (isValue(kindOf(cell.slice(1, -1))) ? '0' : '"'))
    .replace(/\r{1,2}\n|\r/g, '\n')
    .split(/\n(?:[ \t]*\n)+/)
    .map((block) =>
      block
        .split(/[\r\n]+/)
        .filter((line) => !/^# |^##|^\/\//.test(line) && !isWordedAsNote(line) && !isBlankRow([line])),
    );
  const longest = blocks.reduce((a, b) => (b.length > a.length ? b : a));
  // Short blocks above and below a longer one are titles and notes, though a header may stand by itself.
  if (longest.length < 3 || blocks.length > MOST_BLOCKS) return blocks.flat();
  const above = blocks[blocks.indexOf(longest) - 1] ?? [];
  return /\p{L}/u.test(longest[0]) || /, /.test(above.at(-1) ?? '') ? longest : [...above.slice(-1), ...longest];
}

const CELLS_WEIGHED = { rows: 12, columns: 12 };
/** What is left in a cell when the wrong mark was taken. Prose has a space after its commas. */
const LEFTOVER = /[\t;|"]|,(?! )| {2}\S+ {2}/;

/** From -1 to 1/2: the share of the text that lies in whole values, less the share in badly split cells. */
function cleanliness(rows: string[][]): number {
  let [score, length] = [0, 0];
  const step = Math.ceil(rows.length / CELLS_WEIGHED.rows);
  for (let index = 0; index < rows.length; index += step) {
    for (const typed of rows[index].slice(0, CELLS_WEIGHED.columns)) {
      const cell = typed.trim();
      length += cell.length;
      if (cell === '"' || (isValue(kindOf(cell)) && !/[,;]$/.test(cell))) score += cell.length / 2;
      else if (LEFTOVER.test(cell)) score -= cell.length;
    }
  }
  return score / (length || 1);
}

/** Whether the row above the first number, or else the first row, has a name for each column or all but one. */
function isHeaded(rows: string[][], width: number): boolean {
  const firstValues = rows
    .slice(0, 20)
    .findIndex((row) => row.slice(0, CELLS_WEIGHED.columns).some((cell) => isValue(kindOf(cell))));
  const { length } = rows[Math.max(0, firstValues - 1)];
  return length > 1 && (length === width || length === width - 1);
}

/** How much the rows look like a table; 0 where they do not. */
function tableScore(rows: string[][], delimiter: string): number {
  const split = rows.filter((row) => row.length > 1);
  if (split.length === 0) return 0;
  const width = commonest(split.map((row) => row.length));
  const steps = rows.filter((row, index) => Math.abs(row.length - rows[index - 1]?.length) === 1).length;
  const isTriangle = steps >= 2 && new Set(rows.map((row) => row.length)).size >= Math.max(steps, rows.length - 3);
  const even = isTriangle ? steps + 1 : split.filter((row) => row.length === width).length;
  const headed = isHeaded(rows, width);
  const isTiny = rows.length < 4 && rows[0].length > 1 && !isSpaces(delimiter);
  if (!isTiny && (Math.max(even, split.length / 2) < 2 || split.length < rows.length / (headed ? 5 : 2))) return 0;

  const clean = cleanliness(split);
  // Sentences and names have spaces too: only values, or great evenness, make those separators.
  if (isSpaces(delimiter) && (even < rows.length / 2 || (clean <= 0 && even < rows.length - Number(rows.length > 5))))
    return 0;
  const shape = (even + split.length) / rows.length + (headed ? 0.4 : 0);
  return Math.max(0.01, shape + clean - (isSpaces(delimiter) ? 0.3 : 0));
}

const gapOf = (spaces: string): RegExp => (spaces === ' ' ? /[ \t]+/ : /[ \t]{2,}|\t/);

function splitLine(line: string, delimiter: string): string[] {
  if (!isSpaces(delimiter)) return line.split(delimiter);
  return line.trim().split(gapOf(delimiter));
}

/** One column of values such as 1,5 or 3 May 2024, under a name that does not split as they do. */
function isOneColumn(lines: string[], delimiter: string): boolean {
  if (delimiter !== ',' && delimiter !== ' ') return false;
  if (!lines.slice(lines.length >> 1, (lines.length >> 1) + 8).some((line) => isValue(kindOf(line)))) return false;
  const first = lines.findIndex((line) => isValue(kindOf(line)));
  if (first < 0 || first > lines.length / 2) return false;
  const below = lines.slice(first);
  const values = below.filter((line) => isValue(kindOf(line)));
  if (below.filter((line) => kindOf(line) === 'text').length > Math.max(1, below.length / 10)) return false;
  const widthOf = (line: string) => line.trim().split(delimiter).length;
  const widths = new Set(values.map(widthOf));
  const isUneven = widths.size > 1 || widths.has(1) || values.every((line) => kindOf(line) === 'date');
  if (first === 0) return isUneven && values.length === below.length;
  const name = lines[first - 1];
  if (delimiter === ' ') return isUneven || !widths.has(widthOf(name));
  return !name.includes(',') || (isUneven && !/,(?! )/.test(name));
}

/** In columns lined up with spaces, the commas of 1,234 can pass for separators. */
const hasOnlyThousands = (lines: string[]): boolean =>
  lines.every((line) => line.includes('  ') && !/(?<!\d),|,(?!\d{3}(?!\d))/.test(line));

/** With no header to tell, so can those of 7,5 and 3,25 with a space between them. */
function hasOnlyDecimals(lines: string[]): boolean {
  const withCommas = (line: string) => line.split(' ').filter((word) => word.includes(','));
  return (
    lines.every((line) => withCommas(line).every((word) => /^-?\d+,\d+$/.test(word))) &&
    lines.filter((line) => withCommas(line).length > 1).length * 2 > lines.length
  );
}

const WEIGHED = { lines: 120, characters: 1 << 19 };

function firstLines(text: string): string {
  const lineEnds = /[\r\n]+/g;
  for (let count = 0; count < WEIGHED.lines; count++) {
    if (!lineEnds.test(text)) return text;
    if (count >= 4 && lineEnds.lastIndex > WEIGHED.characters) break;
  }
  return text.slice(0, lineEnds.lastIndex);
}

export function guessDialect(opening: string, given?: string): Dialect {
  const sample = firstLines(withoutOpeningComments(opening) || opening);
  if (given !== undefined) return dialectWith(given, sample);
  const lines = linesToWeigh(sample);

  let best = { delimiter: '', score: 0, isEven: false };
  for (const delimiter of DELIMITER_NAMES.keys()) {
    // Spaces are the last resort: a mark that splits the rows evenly and cleanly stands.
    if (delimiter === '' || (isSpaces(delimiter) && best.isEven && best.score > (best.delimiter === ',' ? 2.5 : 1.9)))
      continue;
    if (!sample.includes(delimiter) && !(delimiter === ' ' && sample.includes('\t'))) continue;
    if (delimiter === ',' && (hasOnlyThousands(lines) || hasOnlyDecimals(lines))) continue;
    const rows = lines.map((line) => splitLine(line, delimiter));
    const score = tableScore(rows, delimiter);
    const isEven = new Set(rows.map((row) => row.length).filter((length) => length > 1)).size === 1;
    if (score > best.score) best = { delimiter, score, isEven };
  }
  if (isOneColumn(lines, best.delimiter)) return dialectWith('', sample);
  const fields =
    isSpaces(best.delimiter) && !sample.includes('"') ? alignedFields(lines, gapOf(best.delimiter)) : undefined;
  return fields ? { ...dialectWith('  ', sample), fields } : dialectWith(best.delimiter, sample);
}
