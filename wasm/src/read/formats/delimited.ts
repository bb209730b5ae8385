/** CSV and its kin as a grid. */

import type { Grid } from '../grid.ts';
import { checkShape, LIMITS } from '../limits.ts';
import { DELIMITER_NAMES, delimiterControl } from '../read-controls.ts';
import { ReadRefusal } from '../read-refusal.ts';
import type { Guess, ReadOptions } from '../reading.ts';
import { quoted } from '../wording.ts';
import { guessDialect } from './dialect.ts';
import { type Piece, type Text, wholeLines } from './text.ts';
import { type Dialect, splitter, tokenise } from './tokens.ts';

const SEPARATOR_LINE = /^"?sep=(\\t|[^"\r\n])"?[,;\t ]*(?=[\r\n])/i;

function delimiterGuess({ delimiter, fields }: Dialect): Guess {
  const text = fields
    ? 'Cells are lined up in columns with spaces.'
    : `Cells are separated by ${DELIMITER_NAMES.get(delimiter) ?? quoted(delimiter)}.`;
  return { level: 'plain', text, control: delimiterControl(delimiter) };
}

/** More lines than this cannot all be titles, headers and notes. */
const LINES_ALLOWED_FOR = 200;

/** Where the opening suggests a table past the limits, counts its rows without keeping any. */
async function refuseHugeEarly(text: Text, opening: Piece, dialect: Dialect): Promise<void> {
  if (opening.fraction > 0.01) return;
  const { rows } = splitter(dialect)(opening.text);
  const width = Math.min(...rows.slice(-20).map((row) => row.findLastIndex((cell) => cell !== '') + 1)) || 1;
  if (rows.length / opening.fraction < Math.min(LIMITS.rows, LIMITS.cells / width) * 0.9) return;
  let count = -LINES_ALLOWED_FOR;
  let inQuotes = false;
  for await (const piece of wholeLines(text)) {
    const parts = piece.text.split(dialect.quote);
    const outside = parts.filter((_, index) => (index % 2 === 1) === inQuotes).join('x');
    inQuotes = inQuotes !== (parts.length % 2 === 0);
    count += outside.match(/[^\s,;|][^\r\n]*[\r\n]/g)?.length ?? 0;
    checkShape(count, width);
  }
}

export async function delimitedGrid(text: Text, opening: Piece, options: ReadOptions): Promise<Grid> {
  if (options.delimiter !== undefined && /["\r\n\ufeff]/.test(options.delimiter)) {
    throw new ReadRefusal('A quote or a line end cannot separate cells. Choose another mark.', 'delimiter');
  }
  const [hint = '', hinted] = SEPARATOR_LINE.exec(opening.text) ?? [];
  const dialect = guessDialect(opening.text.slice(hint.length), options.delimiter ?? hinted?.replace('\\t', '\t'));
  await refuseHugeEarly(text, opening, dialect);
  return {
    format: 'text',
    delimiter: dialect.delimiter,
    guesses: [delimiterGuess(dialect)],
    async *batches() {
      for await (const batch of tokenise(text, dialect)) {
        const from = hint && batch.lines[0] === 1 ? 1 : 0;
        yield from ? { ...batch, rows: batch.rows.slice(from), lines: batch.lines.slice(from) } : batch;
      }
    },
  };
}
