/** Which mark separates a text file's cells, and how they are quoted. */
import { isBlank, isValue, kindOf } from '../cells/kind.ts';
import { commonest } from '../tally.ts';
import { type Dialect, escapeForPattern, isSpaces, splitter } from './tokens.ts';

export const DELIMITER_NAMES = new Map([
  ['\t', 'tabs'],
  [';', 'semicolons'],
  [',', 'commas'],
  ['|', 'bars'],
  ['  ', 'two or more spaces'],
  [' ', 'spaces'],
  ['', 'nothing: there is one column'],
]);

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

const CELLS_WEIGHED = { rows: 12, columns: 12 };
/** What is left in a cell when the wrong mark was taken. Prose has a space after its commas. */
const LEFTOVER = /[\t;|]|,(?! )|^"|"$/;

/** From -1 to 1/2: the share of the text that lies in numbers and dates, less the share in badly split cells. */
function cleanliness(rows: string[][]): number {
  let [score, length] = [0, 0];
  const step = Math.ceil(rows.length / CELLS_WEIGHED.rows);
  for (let index = 0; index < rows.length; index += step) {
    for (const typed of rows[index].slice(0, CELLS_WEIGHED.columns)) {
      const cell = typed.trim();
      length += cell.length;
      if (isValue(kindOf(cell)) && !cell.endsWith(',')) score += cell.length / 2;
      else if (LEFTOVER.test(cell) || / {2}\S+ {2}/.test(cell)) score -= cell.length;
    }
  }
  return score / (length || 1);
}

/** How much the rows look like a table; 0 where they do not. */
function tableScore(rows: string[][], delimiter: string): number {
  const split = rows.filter((row) => row.length > 1);
  if (split.length === 0) return 0;
  const width = commonest(split.map((row) => row.length));
  const steps = rows.filter((row, index) => Math.abs(row.length - rows[index - 1]?.length) === 1).length;
  const isTriangle = steps >= 2 && new Set(rows.map((row) => row.length)).size >= Math.max(steps, rows.length - 3);
  const even = isTriangle ? steps + 1 : split.filter((row) => row.length === width).length;
  const headed = rows[0].length === width;
  if (
    !(headed && !isSpaces(delimiter) && rows.length < 4) &&
    Math.max(even, split.length / 2) < Math.max(2, rows.length / 5)
  )
    return 0;

  const clean = cleanliness(split);
  // Sentences and names have spaces too: only numbers or perfect evenness make those separators.
  if (isSpaces(delimiter) && (even < rows.length / 2 || (clean <= 0 && even < rows.length))) return 0;
  const shape = (even + split.length) / rows.length + (headed ? 0.2 : 0);
  return Math.max(0.01, shape + clean - (isSpaces(delimiter) ? 0.3 : 0));
}

/** One column of values such as 1,5 or 3 May 2024, under a name that does not split as they do. */
function isOneColumn(lines: string[], delimiter: string): boolean {
  if (delimiter !== ',' && delimiter !== ' ') return false;
  const first = lines.findIndex((line) => isValue(kindOf(line)));
  if (first < 0 || first > lines.length / 2) return false;
  const values = lines.slice(first);
  if (values.filter((line) => kindOf(line) === 'text').length > values.length / 10) return false;
  const widths = new Set(values.map((line) => line.split(delimiter).length));
  if (widths.size > 1 || widths.has(1) || values.every((line) => kindOf(line) === 'date')) return true;
  return first > 0 && !widths.has(lines[first - 1].trim().split(delimiter).length);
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
  const sample = firstLines(opening);
  if (given !== undefined) return dialectWith(given, sample);
  const isContent = (line: string) => !/^\s*(?:$|# |##|\/\/)/.test(line);
  const lines = sample.split(/[\r\n]+/).filter(isContent);

  let best = { delimiter: '', score: 0 };
  for (const delimiter of DELIMITER_NAMES.keys()) {
    // Spaces cannot beat a mark that already splits every line evenly and cleanly.
    if (delimiter === '' || (isSpaces(delimiter) && best.score > 2.4)) continue;
    if (!sample.includes(delimiter) && !(delimiter === ' ' && sample.includes('\t'))) continue;
    const { rows, brokenRow, rest } = splitter(dialectWith(delimiter, sample))(sample);
    // A stray quote swallows lines. Judge without quotes then, so that it is reported under the right mark.
    const swallowed = brokenRow !== undefined || rest.length > sample.length / 2;
    const judged = swallowed ? lines.map((line) => line.trim().split(isSpaces(delimiter) ? /\s+/ : delimiter)) : rows;
    const content = judged.filter((row) => !row.every(isBlank) && isContent(row.slice(0, 2).join(delimiter) || '.'));
    const score = tableScore(content, delimiter) * (swallowed ? 0.8 : 1);
    if (score > best.score) best = { delimiter, score };
  }
  return dialectWith(isOneColumn(lines, best.delimiter) ? '' : best.delimiter, sample);
}
