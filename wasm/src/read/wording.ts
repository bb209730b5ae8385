/** Pieces of the reader's sentences. */

/** 12,345. Not `toLocaleString`, whose first call costs more than reading a small file. */
export const grouped = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

export const counted = (count: number, noun: string): string => `${grouped(count)} ${noun}${count === 1 ? '' : 's'}`;

const LONGEST_QUOTE = 48;

export function quoted(text: string): string {
  const line = text
    .slice(0, 4 * LONGEST_QUOTE)
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  return `"${line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE - 1)}…` : line}"`;
}

export const MOST_LISTED = 8;

/** "a, b and c", or the first few "and 12 more". `total` counts items that the caller did not keep as well. */
export function listed(items: readonly (string | number)[], total = items.length): string {
  const shown = items.slice(0, MOST_LISTED).map(String);
  if (total > shown.length) shown.push(`${grouped(total - shown.length)} more`);
  return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}`;
}

export const quotedList = (texts: readonly string[]): string =>
  listed(texts.slice(0, MOST_LISTED).map(quoted), texts.length);

/** "line 4" or "lines 4, 9 and 12". */
export const numbered = (noun: string, numbers: readonly number[], total = numbers.length): string =>
  `${noun}${total === 1 ? '' : 's'} ${listed(numbers, total)}`;
