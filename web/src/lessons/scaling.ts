import type { Scale } from 'medoidlab';
import { operand, tex } from '../teaching/figures.ts';
import { type Run, scaledRow, traceRun } from '../teaching/run.ts';
import type { Picture, Plane } from '../teaching/slide.ts';
import { formatNumber, formatPercent } from '../ui/format.ts';
import { colouredLike, exampleTable, type Lesson, predict, truthPicture } from './lesson.ts';

const K = 3;
const SECOND_AXIS = 'flavanoids';

/** Two of the columns, as the run's distance sees them. */
function twoColumns({ scaled, plane }: Run, names: [string, string], unit: string): Plane {
  const [x, y] = names.map((name) => scaled.columns.filter((column) => column.name === name)[0].values);
  return { ...plane, x, y, axes: [names[0] + unit, names[1] + unit], caption: '' };
}

export const scaling: Lesson = {
  id: 'scaling',
  title: 'Why scaling matters',
  summary: 'Thirteen measurements of wine, and one of them shouts down the other twelve.',
  examples: ['wine'],
  async build(lab) {
    const table = await exampleTable(lab, 'wine');
    const settings = (scale: Scale) => ({ k: K, scale, distance: 'euclidean' }) as const;
    const [raw, standard] = [await traceRun(lab, table, settings('none')), await traceRun(lab, table, settings('z'))];
    const columns = standard.clustering.fit?.columns ?? [];
    const bySpread = columns.toSorted((a, b) => b.divisor - a.divisor);
    const [loudest, quietest] = [bySpread[0], bySpread[bySpread.length - 1]];
    const alone = await lab.cluster(
      { ...table, columns: table.columns.filter(({ name }) => name === loudest.name) },
      settings('none'),
    );
    const sameAsAlone = (await lab.agreement(raw.clustering.labels, alone.labels)).accuracy ?? 0;

    const axes: [string, string] = [loudest.name, SECOND_AXIS];
    const [rawPlane, plane] = [twoColumns(raw, axes, ''), twoColumns(standard, axes, ', as a z-score')];
    const truth = truthPicture(table, plane, 'The three cultivars');
    const clusters = ({ clustering: { labels } }: Run, title: string, on = plane): Picture =>
      colouredLike({ kind: 'picture', title, plane: on, labels }, truth.labels);

    const { scales } = await lab.catalogue();
    const accuracies = new Map<Scale, number>();
    for (const { name } of scales) {
      const { labels } = await lab.cluster(table, settings(name));
      accuracies.set(name, (await lab.agreement(labels, truth.labels)).accuracy ?? 0);
    }
    const [before, after] = [accuracies.get('none') ?? 0, accuracies.get('z') ?? 0];
    const worstScaled = Math.min(...[...accuracies].flatMap(([name, accuracy]) => (name === 'none' ? [] : accuracy)));
    const index = columns.indexOf(loudest);
    const worked = `\\dfrac{${tex(scaledRow(raw, 0)[index])} - ${operand(loudest.offset)}}{${tex(loudest.divisor)}}`;

    return [
      {
        title: 'Columns come in their own units',
        text: `A chemist measured ${table.rows} wines in ${columns.length} ways. From wine to wine, ${loudest.name} varies by about ${formatNumber(loudest.divisor, 3)} and ${quietest.name} by about ${formatNumber(quietest.divisor, 2)}. That tells us about the units, and nothing about which matters.`,
        panels: [
          {
            kind: 'bars',
            title: 'Each column’s standard deviation',
            bars: bySpread.map((column) => ({ name: column.name, value: column.divisor, marked: column === loudest })),
          },
        ],
        question: predict(
          'We cluster the numbers as they are. Which columns decide?',
          { 'All of them, about equally': sameAsAlone < 0.9, [`Only ${loudest.name}, in effect`]: sameAsAlone >= 0.9 },
          `Delete every other column, and ${formatPercent(sameAsAlone)} of the wines stay in the same cluster.`,
        ),
      },
      {
        title: 'The distance sees a line',
        text: `With a unit drawn as long up as across, ${SECOND_AXIS} all but vanishes. That is how the distance sees the wines, so the clusters are mere slices of ${loudest.name}. Stretch the picture, and you can see the slices cut through the real groups.`,
        panels: [clusters(raw, 'As the distance sees them', rawPlane), clusters(raw, 'The same clusters, stretched')],
      },
      {
        title: 'Give every column the same voice',
        text: `The wines come from ${K} cultivars, and unscaled clusters match them for ${formatPercent(before)} of the wines. A z-score asks the same of every column: how many standard deviations is this from the mean? Here is the first wine’s ${loudest.name}.`,
        formulas: [`z = \\dfrac{x - \\bar{x}}{s} = ${worked} = ${tex(scaledRow(standard, 0)[index])}`],
        panels: [truth],
        question: predict(
          'Same method, on z-scores. The match…',
          {
            'gets worse': after < before - 0.02,
            'barely changes': Math.abs(after - before) <= 0.02,
            'gets better': after > before + 0.02,
          },
          `It goes from ${formatPercent(before)} to ${formatPercent(after)}.`,
        ),
      },
      {
        title: 'Same wines, same method, new clusters',
        text: `Now every column has its say, and the clusters match the cultivars for ${formatPercent(after)} of the wines. The method was never told the cultivars. Only the units changed.`,
        panels: [clusters(standard, 'Clusters of the z-scores'), truth],
      },
      {
        title: 'Scale first',
        text: `Here even the weakest scaling reaches ${formatPercent(worstScaled)}, against ${formatPercent(before)} with none. Leave columns unscaled only when they share a unit and their sizes mean something, as kilometres east and north do. Gower’s distance, the default in this lab, scales every column by its range.`,
        panels: [
          {
            kind: 'bars',
            title: 'Wines in their cultivar’s cluster, %',
            bars: scales.map(({ name, title }) => ({
              name: title,
              value: Math.round(100 * (accuracies.get(name) ?? 0)),
              marked: name !== 'none',
            })),
          },
        ],
      },
    ];
  },
};
