/** What the user is told of the encoding. */
import { encodingControl } from '../read-controls.ts';
import type { Guess, ReadOptions } from '../reading.ts';
import { quotedList } from '../wording.ts';
import type { Text } from './text.ts';

const BEYOND_ASCII = /[^\0-\x7f]/;
const WORDS_SHOWN = 3;

export function wordsBeyondAscii(text: string): string[] {
  const words = text.split(/[\t\n\r ,;|"'{}]/).filter((word) => BEYOND_ASCII.test(word));
  return [...new Set(words)];
}

/**
 * Passes the text through, and completes the guess as it goes. A legacy file does not say which code page it is in,
 * so the user is shown some words to judge by.
 */
export function withEncodingGuess(text: Text, encoding: string, options: ReadOptions): { text: Text; guess: Guess } {
  const guess: Guess = { level: 'plain', text: `The text is read as ${encoding}.`, control: encodingControl(encoding) };
  const isUnsure = options.encoding === undefined && !encoding.startsWith('utf');
  async function* pieces() {
    for await (const piece of text.pieces()) {
      if (piece.text.includes('\ufffd')) {
        guess.level = 'question';
        guess.text = `Some letters are not valid in ${encoding} and show as \ufffd. Which encoding is the file in?`;
      } else if (isUnsure && guess.level === 'plain' && BEYOND_ASCII.test(piece.text)) {
        guess.level = 'notice';
        const words = quotedList(wordsBeyondAscii(piece.text).slice(0, WORDS_SHOWN));
        guess.text = `The text is read as ${encoding}, which gives ${words}. If that looks wrong, choose another encoding.`;
      }
      yield piece;
    }
  }
  return { text: { pieces }, guess };
}
