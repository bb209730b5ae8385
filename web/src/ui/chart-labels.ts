/** A chart's labels do not wrap, so they are measured and cut. */

/** About how wide a letter is, in pixels. */
export const LETTER_WIDTH = 6.7;

export function shorten(text: string, most: number): string {
  const letters = [...text];
  return letters.length > most ? `${letters.slice(0, Math.max(1, most - 1)).join('')}…` : text;
}

export const fitWidth = (text: string, pixels: number): string =>
  shorten(text, Math.max(3, Math.round(pixels / LETTER_WIDTH)));

/** A margin for these labels that takes no more than a share of the chart, and a function that fits a label to it. */
export function labelMargin(labels: string[], width: number, share = 0.35) {
  const longest = labels.reduce((most, { length }) => Math.max(most, length), 0);
  const room = Math.min(longest * LETTER_WIDTH, share * width);
  return { margin: 16 + room, fit: (label: string) => fitWidth(label, room) };
}
