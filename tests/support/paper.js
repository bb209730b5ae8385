import { readFileSync } from 'node:fs';
import { sharedPath } from './shared.js';

const FILES = { credit: 'credit', soybean: 'soybean_small' };

/** One of the paper's sets that are not bundled, as CSV with a header. */
export const tidyCopy = (id) => readFileSync(sharedPath(`paper/${FILES[id]}.csv`), 'utf8');

export const cellsOf = (csv) =>
  csv
    .trim()
    .split('\n')
    .map((line) => line.split(','));

export const csvOf = (rows) => `${rows.map((row) => row.join(',')).join('\n')}\n`;

/** The same as UCI's .data file has it: no header, ? for a missing cell, and zeros before two of credit's numbers. */
export function uciCopy(id) {
  const widths = id === 'credit' ? { 10: 2, 13: 5 } : {};
  const rows = cellsOf(tidyCopy(id)).slice(1);
  return csvOf(rows.map((row) => row.map((cell, column) => (cell ? cell.padStart(widths[column], '0') : '?'))));
}
