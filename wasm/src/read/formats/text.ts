/** Decoded text, in pieces, and as whole lines. */
import { Refusal } from '../../errors.ts';
import { PIECE } from './bytes.ts';

export interface Piece {
  text: string;
  /** How much of the file lies before this piece's end. */
  fraction: number;
}

export interface Text {
  /** Absent for text that came decoded. */
  encoding?: string;
  /** Goes over the text from the start. */
  pieces(): AsyncIterable<Piece>;
}

export function textOf(whole: string): Text {
  return {
    async *pieces() {
      for (let from = whole.startsWith('\ufeff') ? 1 : 0; from < whole.length; from += PIECE) {
        yield { text: whole.slice(from, from + PIECE), fraction: Math.min(1, (from + PIECE) / whole.length) };
      }
    },
  };
}

export const LINE_END = /\r\n?|\n/;
export const LONGEST_ROW = 1 << 24;

export function countLineEnds(text: string): number {
  return text.includes('\n') || text.includes('\r') ? text.split(LINE_END).length - 1 : 0;
}

/** Pieces that each end at a line end. The last line gets one if it has none. */
export async function* wholeLines(text: Text): AsyncGenerator<Piece> {
  let rest = '';
  for await (const { text: piece, fraction } of text.pieces()) {
    // A carriage return at the very end may be half of a line end.
    const cut = piece.lastIndexOf('\n') + 1 || piece.slice(0, -1).lastIndexOf('\r') + 1;
    if (cut > 0) yield { text: rest + piece.slice(0, cut), fraction };
    rest = cut > 0 ? piece.slice(cut) : rest + piece;
    if (rest.length > LONGEST_ROW) {
      throw new Refusal(
        'The file has a line of over 16 million characters. Save it as CSV, with one row on each line.',
      );
    }
  }
  // DOS programs end a file with Ctrl-Z.
  if (rest !== '' && rest !== '\x1a') yield { text: `${rest}\n`, fraction: 1 };
}

const SAMPLE = { lines: 120, characters: 1 << 20 };

/** Instruments and data portals write hundreds of these. A header that starts with # has no space after it. */
export function withoutOpeningComments(text: string): string {
  return text.slice(/^(?!#(?:[ #]|$)|$)/m.exec(text)?.index ?? text.length);
}

/** The first lines, and how much of the file they are. */
export async function opening(text: Text): Promise<Piece> {
  const sample = { text: '', fraction: 1 };
  let countedAt = 0;
  for await (const piece of wholeLines(text)) {
    sample.text += piece.text;
    sample.fraction = piece.fraction;
    if (sample.text.length < 2 * countedAt) continue;
    countedAt = sample.text.length;
    const enough = withoutOpeningComments(sample.text).split(/[\r\n]+/, SAMPLE.lines).length === SAMPLE.lines;
    if (enough || sample.text.length > SAMPLE.characters) break;
  }
  return sample;
}
