import type { RemoteLab } from '../engine/tasks.ts';
import { tex } from '../teaching/figures.ts';
import { traceRun } from '../teaching/run.ts';
import type { Bars, Picture, Slide } from '../teaching/slide.ts';
import { workDistance } from '../teaching/steps/distances.ts';
import { formatFixed } from '../ui/format.ts';
import { total } from '../ui/total.ts';
import { exampleTable, type Lesson, predict, truthPicture } from './lesson.ts';

const MOST_CLUSTERS = 10;
const COMPLETE_ROWS = { missing: 'drop' } as const;

/** An example's silhouette sweep, its best clustering and its t-SNE map. */
async function explore(lab: RemoteLab, id: string) {
  const table = await exampleTable(lab, id);
  const choice = await lab.chooseK(table, COMPLETE_ROWS, { maxK: MOST_CLUSTERS });
  const run = await traceRun(lab, table, { ...COMPLETE_ROWS, k: choice.best });
  const { x, y } = await lab.project(table, COMPLETE_ROWS, { kind: 'tsne' });
  const plane = { ...run.plane, x, y, caption: '' };
  const species = truthPicture(table, plane, 'A t-SNE map, by species');
  const sweep: Bars = {
    kind: 'bars',
    title: 'Mean silhouette for each k',
    bars: choice.table.map(({ k, silhouette }) => ({
      name: `k = ${k}`,
      value: Number(silhouette.toFixed(2)),
      marked: k === choice.best,
    })),
  };
  const clusters: Picture = {
    kind: 'picture',
    title: `A t-SNE map, in ${choice.best} clusters`,
    plane,
    labels: run.clustering.labels,
  };
  const count = species.legend.length;
  const question = predict(
    `There are ${count} species. Which k has the best silhouette?`,
    {
      [`Fewer than ${count}`]: choice.best < count,
      [`Exactly ${count}`]: choice.best === count,
      [`More than ${count}`]: choice.best > count,
    },
    `The best is k = ${choice.best}, at ${formatFixed(Math.max(...choice.table.map(({ silhouette }) => silhouette)), 2)}.`,
  );
  return { run, best: choice.best, species, sweep, clusters, question };
}

async function irises(lab: RemoteLab): Promise<Slide[]> {
  const { run, best, species, sweep, question } = await explore(lab, 'iris');
  const { labels } = run.clustering;
  const distances = await lab.distances(run.table, {}, [0], run.plane.rows);
  const meanTo = (cluster: number) => {
    const to = distances.filter((_, row) => row > 0 && labels[row] === cluster);
    return total(to) / to.length;
  };
  const { silhouettes } = await lab.score(run.table, run.clustering);
  const [a, b] = [labels[0], silhouettes?.neighbours[0] ?? 0].map(meanTo);
  return [
    {
      title: 'How many clusters?',
      text: 'Start with numbers alone: the irises. A row’s silhouette compares a, its mean distance to its own cluster, with b, that to the next nearest. Near 1 it is at home; near 0 it is on a border. Here is the first flower’s.',
      formulas: [
        `s = \\dfrac{b - a}{\\max(a, b)} = \\dfrac{${tex(b)} - ${tex(a)}}{${tex(Math.max(a, b))}} = ${tex(silhouettes?.byRow[0] ?? 0)}`,
      ],
      panels: [{ kind: 'picture', title: 'The irises', plane: run.plane, ringed: [0] }],
      question,
    },
    {
      title: 'Sweep k, then look',
      text: `Cluster for each k in turn, and average the silhouettes. To see why ${best} wins, draw a t-SNE map, which puts each row beside its nearest neighbours. One species stands alone and the other two touch. The silhouette counts gaps, and knows nothing of botany.`,
      panels: [sweep, species],
    },
  ];
}

async function penguins(lab: RemoteLab): Promise<Slide[]> {
  const { run, best, species, sweep, clusters, question } = await explore(lab, 'penguins');
  const { formula, table } = await workDistance(lab, run, 0, 1);
  return [
    {
      title: 'How far is male from female?',
      text: 'Penguins have an island and a sex as well as sizes. Gower’s distance scores every column from 0 to 1 and takes the mean. A number scores its difference as a share of the column’s range. A category scores 0 if it matches and 1 if not.',
      formulas: [formula],
      panels: [{ ...table, title: 'Two penguins, with sizes scaled from 0 to 1', caption: '' }],
    },
    {
      title: 'A mismatch is a long way',
      text: 'Differing in sex counts as much as the whole gap from the lightest penguin to the heaviest. Medoids need nothing but distances, so we can sweep k just as before. k-means could not: there is no mean of two islands.',
      panels: [{ kind: 'picture', title: 'The penguins', plane: run.plane }],
      question,
    },
    {
      title: 'The categories carve up the species',
      text: `The sweep picks ${best}. Each patch on the map is, in the main, one sex on one island. These groups are real, but they may not be the ones you wanted. If categories drown out the numbers, give them less weight under Columns.`,
      panels: [sweep, clusters],
    },
    {
      title: 'Read a t-SNE map with care',
      text: 'Trust who is next to whom. Do not trust the size of a patch or the width of a gap: t-SNE stretches both. And a map can only show the distance that you gave it. Ours puts the sexes far apart, so each species lies in pieces.',
      panels: [clusters, species],
    },
  ];
}

export const gower: Lesson = {
  id: 'gower',
  title: 'Mixed data with Gower',
  summary: 'The silhouette sweep and t-SNE on irises, then Gower’s distance on penguins with an island and a sex.',
  examples: ['iris', 'penguins'],
  build: async (lab) => [...(await irises(lab)), ...(await penguins(lab))],
};
