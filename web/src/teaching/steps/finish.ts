import { formatCount } from '../../ui/format.ts';
import { capital, inWords } from '../../ui/words.ts';
import { figure, leftOut, summed, tex } from '../figures.ts';
import { outcome } from '../pictures.ts';
import { MOST_LINES } from '../run.ts';
import type { Working } from '../slide.ts';
import { treePanels } from './merge.ts';
import { summaryOf } from './summary.ts';
import type { Teller } from './teller.ts';

const MOST_IN_LEGEND = 12;

/** A list of numbers that have commas of their own is hard to read. */
function sizesInWords(sizes: number[]): string {
  const [least, most] = [Math.min(...sizes), Math.max(...sizes)];
  return most < 1000 && sizes.length <= 7
    ? `of sizes ${inWords(sizes.map(formatCount))}`
    : `of ${formatCount(least)} to ${formatCount(most)} rows`;
}

export const tellFinish: Teller = (_, run) => {
  const { labels, distances, medoids, sizes, cost, tree } = run.clustering;
  const squared = run.method.family === 'means';
  const costs = sizes.map(() => 0);
  for (const row of run.scaled.rows) costs[labels[row]] += squared ? distances[row] ** 2 : distances[row];
  const table: Working = {
    kind: 'table',
    title: 'The clusters',
    caption: leftOut(MOST_LINES, sizes.length, 'cluster').trim(),
    header: ['Cluster', squared ? 'Nearest to the centre' : 'Medoid', 'Rows', 'Cost'],
    lines: sizes.slice(0, MOST_LINES).map((size, cluster) => ({
      cells: [run.clusterName(cluster), capital(run.name(medoids[cluster])), size, costs[cluster]],
      cluster,
    })),
  };
  const k = sizes.length;
  const found = k === 1 ? 'one cluster, which holds every row' : `${k} clusters, ${sizesInWords(sizes)}`;
  const undone = k === 1 ? 'The merges end in' : `Undoing the last ${k === 2 ? 'merge' : `${k - 1} merges`} leaves`;
  const measured = squared ? 'squared distances to their centres' : 'distances to their medoids';
  const medoidsOf = tree ? ' A cluster’s medoid is its most central row.' : '';
  const legend = k <= MOST_IN_LEGEND ? sizes.map((_, cluster) => run.clusterName(cluster)) : undefined;
  return {
    title: 'The result',
    text: `${tree ? undone : 'The search ends with'} ${found}.${medoidsOf} The rows’ ${measured} add up to ${figure(cost)}.`,
    formulas: [`\\text{cost} = ${summed(costs.map(tex), cost)}`],
    panels: [{ ...outcome(run, 'The clusters'), legend }, ...treePanels(run, tree?.heights.length ?? 0, labels)],
    working: [table, ...summaryOf(run)],
  };
};
