// The rows that both sides get. Numeric sets are z-scored here, so neither side is timed on that.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { generateCsv } from '../support/generate.js';
import { hasShared, sharedPath } from '../support/shared.js';

const firstRows = (name, rows) => () =>
  `${readFileSync(sharedPath(`labelled/${name}.csv`), 'utf8')
    .trimEnd()
    .split('\n')
    .slice(0, rows && rows + 1)
    .join('\n')}\n`;

const SETS = {
  s1: { k: 15, csv: firstRows('s1') },
  segment: { k: 7, csv: firstRows('segment') },
  optdigits: { k: 10, csv: firstRows('optdigits') },
  letter: { k: 26, csv: firstRows('letter') },
  letter10k: { k: 26, csv: firstRows('letter', 10_000) },
  letter5k: { k: 26, csv: firstRows('letter', 5000) },
  adult5k: { k: 8, mixed: true, csv: firstRows('adult', 5000) },
  blobs8k: { k: 12, generated: true, csv: () => generateCsv({ rows: 8000, numeric: 8, groups: 12, truth: true }) },
};

export const isAvailable = (name) => hasShared || SETS[name].generated === true;

function zScores(values) {
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  const deviation = Math.sqrt(values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (values.length - 1));
  return deviation > 0 ? values.map((value) => (value - mean) / deviation) : undefined;
}

function standardised(csv) {
  const [header, ...rows] = csv
    .trimEnd()
    .split('\n')
    .map((line) => line.split(','));
  const columns = header
    .slice(0, -1)
    .map((_, column) => zScores(rows.map((row) => Number(row[column]))))
    .filter(Boolean);
  const classes = [...new Set(rows.map((row) => row.at(-1)))];
  const lines = rows.map((row, i) => [...columns.map((values) => values[i]), classes.indexOf(row.at(-1))].join(','));
  return `${[...columns.map((_, column) => `x${column}`), 'class'].join(',')}\n${lines.join('\n')}\n`;
}

/** Writes the set as CSV, with its classes in the last column. */
export function writeSet(name, folder) {
  const { k, mixed, csv } = SETS[name];
  const file = join(folder, `${name}.csv`);
  writeFileSync(file, mixed ? csv() : standardised(csv()));
  return { k, file };
}
