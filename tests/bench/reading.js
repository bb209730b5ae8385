// Reading and typing a CSV, against PapaParse alone with `dynamicTyping`. Both sides go from bytes in memory.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { generateCsv } from '../support/generate.js';
import { hasShared, sharedPath } from '../support/shared.js';
import { here, runForJson } from './processes.js';
import { milliseconds, printHeader, printRow, verdict } from './report.js';

const shared = (name) => hasShared && (() => readFileSync(sharedPath(`labelled/${name}.csv`)));
const generated = (shape) => () => generateCsv(shape);

const FILES = {
  'small: 150 × 5': generated({ rows: 150, numeric: 4, nominal: 1 }),
  'segment: 2,310 × 20': shared('segment'),
  'letter: 20,000 × 17': shared('letter'),
  'adult: 32,561 × 15, mixed': shared('adult'),
  'numeric: 50,000 × 10': generated({ rows: 50_000, numeric: 10 }),
  'wide: 200 × 5,000': generated({ rows: 200, numeric: 5000 }),
  'mixed: 100,000 × 10': generated({ rows: 100_000, numeric: 6, nominal: 4, gaps: 0.02 }),
  'mixed: 1,000,000 × 10': generated({ rows: 1_000_000, numeric: 6, nominal: 4, gaps: 0.02 }),
};

const timeSide = (side, file) => runForJson(process.execPath, [here('reading-side.js'), side, file])[0];

export function measureReading(folder) {
  const columns = ['File', 'PapaParse, ms', 'Ours, ms', 'Ratio', 'Target 1×', 'PapaParse, MB', 'Ours, MB'];
  printHeader('Reading and typing a CSV', columns);
  const file = join(folder, 'reading.csv');
  for (const [name, content] of Object.entries(FILES)) {
    if (!content) continue;
    writeFileSync(file, content());
    const [peer, ours] = ['papaparse', 'ours'].map((side) => timeSide(side, file));
    if (ours.rows !== peer.rows) throw new Error(`${name}: ${ours.rows} rows were read, not ${peer.rows}.`);
    const ratio = peer.seconds / ours.seconds;
    const times = [peer, ours].map(({ seconds }) => milliseconds(seconds));
    printRow([name, ...times, `${ratio.toFixed(1)}×`, verdict(ratio >= 1), peer.megabytes, ours.megabytes]);
  }
}
