// Every feature of the library, with its defaults, on tables of awkward shapes.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { generateCsv } from '../support/generate.js';
import { runCommand, runScript } from './processes.js';
import { printHeader, printRow, timed } from './report.js';

const MIXED = { numeric: 6, nominal: 4 };

const SHAPES = {
  'Small: 200 × 10': { ...MIXED, rows: 200 },
  'Middling: 3,000 × 10': { ...MIXED, rows: 3000 },
  'Tall: 300,000 × 10': { ...MIXED, rows: 300_000 },
  'Wide: 1,000 × 2,000': { rows: 1000, numeric: 2000 },
  'Categories: 50,000 × 30': { rows: 50_000, nominal: 30 },
  '500 distinct of 100,000 × 10': { ...MIXED, rows: 100_000, distinct: 500 },
  '30% gaps: 50,000 × 10': { ...MIXED, rows: 50_000, gaps: 0.3 },
  'k = 200: 20,000 × 10': { ...MIXED, rows: 20_000, k: 200 },
  'Noise: 20,000 × 10': { ...MIXED, rows: 20_000, groups: 1 },
};

export function measureShapes(folder) {
  const file = join(folder, 'shape.csv');
  for (const [index, [name, shape]] of Object.entries(SHAPES).entries()) {
    writeFileSync(file, generateCsv(shape));
    const { output, megabytes } = runScript('features.js', [file, `${shape.k ?? 6}`]);
    if (index === 0) printHeader('Each feature, in seconds', ['Table', ...Object.keys(output), 'Peak MB']);
    printRow([name, ...Object.values(output).map((seconds) => seconds.toFixed(2)), megabytes.toFixed(0)]);
  }
}

/** The whole command, with every method under four scalings. */
export async function measureComparison(folder) {
  const file = join(folder, 'compared.csv');
  printHeader('The comparison grid', ['Table', 'Cells', 'Run', 'Seconds', 'Peak MB']);
  for (const rows of [200, 3000, 100_000]) {
    writeFileSync(file, generateCsv({ ...MIXED, rows, truth: true }));
    const { value, seconds } = await timed(() => runCommand(['compare', file, '-k', '6']));
    const cells = value.output.table;
    const figures = [cells.length, cells.filter((cell) => !cell.error).length, seconds.toFixed(1)];
    printRow([`${rows.toLocaleString('en')} × 10`, ...figures, value.megabytes.toFixed(0)]);
  }
}
