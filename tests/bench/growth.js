// How time and memory grow with the rows: the command line, from a file to scores, under Gower on complete data.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { generateCsv } from '../support/generate.js';
import { runCommand } from './processes.js';
import { printHeader, printRow, verdict } from './report.js';

const SIZES = [10_000, 100_000, 1_000_000];
const MOST_GROWTH = 15;

export function measureGrowth(folder) {
  const files = SIZES.map((rows) => {
    const file = join(folder, `tall-${rows}.csv`);
    writeFileSync(file, generateCsv({ rows, numeric: 6, nominal: 4 }));
    return file;
  });
  const columns = ['Method', 'Rows', 'Read, s', 'Cluster, s', 'Iterations', 'Score, s', 'Peak MB', 'Growth'];
  printHeader('Growth', columns);
  for (const method of ['auto', 'block-km']) {
    let before;
    for (const file of files) {
      const { output, megabytes } = runCommand(['cluster', file, '-k', '6', '--method', method]);
      const { read, cluster, score } = output.seconds;
      const total = read + score + (method === 'auto' ? cluster : cluster / output.iterations);
      const growth = before ? `${(total / before).toFixed(1)}× ${verdict(total <= MOST_GROWTH * before)}` : '';
      const figures = [read.toFixed(2), cluster.toFixed(2), output.iterations, score.toFixed(2), megabytes.toFixed(0)];
      printRow([method, output.rows.toLocaleString('en'), ...figures, growth]);
      before = total;
    }
  }
}
