// `auto` and the lower bound against the proven optima of the OR-Library.
import { createLab } from '../../dist/package/index.js';
import { orlibProblems } from '../support/orlib.js';
import { hasShared } from '../support/shared.js';
import { mean, printHeader, printRow, timed, verdict } from './report.js';

const percent = (share) => `${(100 * share).toFixed(3)}%`;

function printGaps(name, gaps, seconds, met) {
  const exact = gaps.filter((gap) => gap < 1e-9).length;
  const total = seconds.reduce((sum, each) => sum + each).toFixed(2);
  const figures = [`${exact} of ${gaps.length}`, percent(mean(gaps)), percent(Math.max(...gaps)), total];
  printRow([name, ...figures, verdict(met(exact))]);
}

export async function measureOptimum() {
  if (!hasShared) return;
  const lab = await createLab();
  const runs = [];
  for (const { table, k, optimum } of orlibProblems()) {
    const found = await timed(() => lab.cluster(table, { k }));
    const proof = await timed(() => lab.bound(table, found.value));
    runs.push({ found, proof, above: found.value.cost / optimum - 1, below: 1 - proof.value.bound / optimum });
  }
  lab.close();

  const above = runs.map((run) => run.above);
  const below = runs.map((run) => run.below);
  const secondsOf = (part) => runs.map((run) => run[part].seconds);
  printHeader('The OR-Library', ['', 'Equals the optimum', 'Mean gap', 'Worst gap', 'Seconds in all', 'Target']);
  printGaps('auto', above, secondsOf('found'), (exact) => exact >= 38 && mean(above) < 1e-4);
  printGaps('The bound', below, secondsOf('proof'), () => below.every((gap) => gap >= 0 && gap <= 0.011));
}
