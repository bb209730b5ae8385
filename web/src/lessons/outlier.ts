import type { RemoteLab } from '../engine/tasks.ts';
import { series, tex } from '../teaching/figures.ts';
import { outcome, picture, pointOf } from '../teaching/pictures.ts';
import type { Run } from '../teaching/run.ts';
import { apart, type Dot } from '../teaching/shapes.ts';
import type { Slide } from '../teaching/slide.ts';
import { formatNumber } from '../ui/format.ts';
import { colouredLike, dots, type Lesson, predict, runOn, stepsOf, told } from './lesson.ts';

const HOMES = dots(0, 8, 2, 17, 5, 10, 5, 1, 9, 20, 11, 3, 13, 12);
const FAR_AWAY: Dot = [62, 12];
const WEST_VILLAGE = dots(0, 7, 0, 14, 3, 2, 3, 10, 4, 18, 6, 6, 7, 13);
const EAST_VILLAGE = dots(18, 6, 18, 14, 21, 2, 21, 10, 22, 18, 24, 7, 25, 13);
const FARM: Dot = [64, 10];

/** Only some of the homes are named, since the village is small on the map. */
function naming(run: Run, names: Record<number, string>): Run {
  return { ...run, plane: { ...run.plane, axes: ['minutes east', 'minutes north'], tag: (row) => names[row] ?? '' } };
}

const walked = (distance: number) => `${formatNumber(distance, 2)} minutes’ walk`;

async function middlesOf(lab: RemoteLab, homes: Dot[]) {
  const means = await runOn(lab, homes, { k: 1, method: 'kmeans' });
  const medoids = await runOn(lab, homes, { k: 1, method: 'block-km' });
  const [medoid] = medoids.clustering.medoids;
  const names = Object.fromEntries([medoid, homes.length - 1].map((row) => [row, medoids.name(row)]));
  return {
    means: naming(means, { ...names, [medoid]: '' }),
    medoids: naming(medoids, names),
    mean: means.clustering.centres as Dot,
    medoid,
  };
}

async function oneVillage(lab: RemoteLab): Promise<Slide[]> {
  const mover = HOMES.length - 1;
  const moved = HOMES.with(mover, FAR_AWAY);
  const [before, after] = [await middlesOf(lab, HOMES), await middlesOf(lab, moved)];
  const { name, plane } = after.medoids;
  const meanShift = apart(before.mean, after.mean);
  const medoidShift = apart(HOMES[before.medoid], moved[after.medoid]);
  const medoidFate = medoidShift === 0 ? `stays at ${name(after.medoid)}` : `moves ${walked(medoidShift)}`;
  const contest = await told(lab, after.medoids, stepsOf(after.medoids, 'update')[0]);
  const totals = contest.tables[0].lines.map(({ cells, marked }) => ({
    name: String(cells[0]),
    value: Number(cells.at(-1)),
    marked,
  }));
  const [from, to] = [before.mean, after.mean].map(([x, y]) => ({ x, y }));
  return [
    {
      title: 'Where is the middle?',
      text: `A village wants a meeting place. The mean, the cross, averages the homes’ positions and may land in a field. The medoid is a real home: ${name(before.medoid)}, from which the walks to all the others add up to the least.`,
      panels: [outcome(before.means, 'The mean'), outcome(before.medoids, 'The medoid')],
      question: predict(
        `Family ${name(mover)} moves ${walked(apart(HOMES[mover], FAR_AWAY))} east. Which middle moves further?`,
        {
          'The mean': meanShift > medoidShift,
          'The medoid': medoidShift > meanShift,
          Neither: medoidShift === meanShift,
        },
        `The mean moves ${walked(meanShift)}; the medoid ${medoidFate}.`,
      ),
    },
    {
      title: 'One home drags the mean away',
      wide: true,
      text: `Every value goes into the mean, so one wild value can pull it as far as it likes. It has moved ${walked(meanShift)}, to the edge of the village. The medoid ${medoidFate}.`,
      formulas: [`\\bar{x} = \\dfrac{${series(moved.map(([x]) => tex(x)))}}{${moved.length}} = ${tex(after.mean[0])}`],
      panels: [
        { ...outcome(after.means, 'The mean'), arrows: [[from, to]], spokes: false },
        outcome(after.medoids, 'The medoid'),
      ],
    },
    {
      title: 'Why the medoid holds',
      wide: true,
      text: `Every home in the village now has one long walk in its total, and much the same one. A step towards ${name(mover)} shortens that one walk but lengthens several others, so it does not pay.`,
      formulas: contest.formulas,
      panels: [
        {
          ...contest.picture,
          title: 'The walks from the medoid',
          arrows: [[pointOf(plane, after.medoid), pointOf(plane, mover)]],
        },
        { kind: 'bars', title: 'Each home’s total walk, in minutes', bars: totals },
      ],
    },
  ];
}

async function twoVillages(lab: RemoteLab): Promise<Slide[]> {
  const homes = [...WEST_VILLAGE, ...EAST_VILLAGE, FARM];
  const farm = homes.length - 1;
  const means = naming(await runOn(lab, homes, { k: 2, method: 'kmeans' }), { [farm]: 'Farm' });
  const medoids = naming(await runOn(lab, homes, { k: 2, method: 'pam' }), { [farm]: 'Farm' });
  const alone = means.clustering.sizes[means.clustering.labels[farm]] === 1;
  const walk = medoids.clustering.distances[farm];
  return [
    {
      title: 'Two villages and a farm',
      text: 'Now there are two meeting places to hand out. k-means uses means, and keeps the sum of the squared distances as small as it can. k-medoids uses medoids, and adds up the distances as they are.',
      panels: [picture(medoids, 'The homes')],
      question: predict(
        'Where does k-means put its two centres?',
        { 'One in each village': !alone, 'One on the farm': alone },
        `Its clusters hold ${means.clustering.sizes.join(' and ')} of the homes.`,
      ),
    },
    {
      title: 'Squaring makes an outlier shout',
      wide: true,
      text: 'Squared, the farm’s one long walk outweighs both villages, so k-means spends a whole cluster on it. k-medoids keeps the villages apart. It resists outliers, though a farm far enough away would win a medoid too.',
      formulas: [`\\text{walk from the farm} = ${tex(walk)}`, `\\text{squared} = ${tex(walk)}^2 = ${tex(walk ** 2)}`],
      panels: [outcome(means, 'k-means'), colouredLike(outcome(medoids, 'k-medoids'), means.clustering.labels)],
    },
  ];
}

export const outlier: Lesson = {
  id: 'outlier',
  title: 'Medoid against mean',
  summary: 'One family moves far away. What happens to the middle of the village?',
  build: async (lab) => [...(await oneVillage(lab)), ...(await twoVillages(lab))],
};
