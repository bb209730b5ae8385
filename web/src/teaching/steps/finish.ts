import { formatCount, plural } from '../../ui/format.ts';
import { capital, figure, inWords, leftOut, series, tex } from '../figures.ts';
import { outcome } from '../pictures.ts';
import { MOST_LINES } from '../run.ts';
import type { Working } from '../slide.ts';
import type { Teller } from '../tell.ts';
import { treePanels } from './merge.ts';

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
  const found = `${plural(sizes.length, 'cluster')} of ${inWords(sizes.map(formatCount))} rows`;
  const ending = tree
    ? `Undoing the last ${plural(sizes.length - 1, 'merge')} leaves`
    : `${run.method.title} ends with`;
  return {
    title: 'The result',
    text: `${ending} ${found}. Their costs add up to ${figure(cost)}.`,
    formulas: [`\\text{cost} = ${series(costs.map(tex))} = ${tex(cost)}`],
    panels: [outcome(run, 'The clusters'), ...treePanels(run, tree?.heights.length ?? 0, labels)],
    working: [table],
  };
};
