import type { RemoteLab } from '../engine/tasks.ts';
import { figure, tex } from '../teaching/figures.ts';
import { outcome, picture, pointOf } from '../teaching/pictures.ts';
import type { Run } from '../teaching/run.ts';
import { blob, type Dot, dot, rings, seeded } from '../teaching/shapes.ts';
import type { Point, Slide } from '../teaching/slide.ts';
import { treePanels } from '../teaching/steps/merge.ts';
import { formatPercent } from '../ui/format.ts';
import { colouredLike, dots, type Lesson, predict, runOn, told } from './lesson.ts';

const CHAIN = dots(1, 1, 1, 3, 3, 4, 6, 4, 9, 5, 11, 8);
const THIRD = 2;

const link = (lab: RemoteLab, points: Dot[], method: string) => runOn(lab, points, { k: 2, method });

const wholeTree = (run: Run, title: string) => ({
  ...treePanels(run, run.table.rows - 1, run.clustering.labels)[0],
  title,
});

async function sixPoints(lab: RemoteLab): Promise<Slide[]> {
  const runs = [
    await link(lab, CHAIN, 'single'),
    await link(lab, CHAIN, 'complete'),
    await link(lab, CHAIN, 'average'),
  ];
  const [single, complete] = runs;
  const { name, plane, steps } = single;
  const pair = [steps[0].entering ?? 0, steps[0].leaving ?? 0];
  const [toA, toB] = Array.from(await lab.distances(single.table, single.clustering.settings, [THIRD], pair), tex);
  const [nearest, furthest, mean] = runs.map(({ steps: [first] }) => tex(first.values[first.rows.indexOf(THIRD)]));
  const same = (await lab.agreement(single.clustering.labels, complete.clustering.labels)).accuracy === 1;
  const [first, second] = [await told(lab, single, 0), await told(lab, single, 1)];
  const arrows = pair.map((row): [Point, Point] => [pointOf(plane, THIRD), pointOf(plane, row)]);
  const sizes = ({ clustering }: Run) => clustering.sizes.join(' and ');
  return [
    {
      title: 'Join the nearest two, again and again',
      text: `Every point starts as a cluster of its own. The nearest two, ${pair.map(name).join(' and ')}, join first. The tree, a dendrogram, records it with a bar at the height of their distance, ${figure(steps[0].cost ?? 0)}.`,
      panels: first.panels,
    },
    {
      title: `How far is ${name(THIRD)} from a pair?`,
      text: 'There is no one answer, and the rule you choose is called the linkage. Single linkage takes the nearest member, complete the furthest, and average the mean.',
      formulas: [
        `\\text{single} = \\min(${toA}, ${toB}) = ${nearest}`,
        `\\text{complete} = \\max(${toA}, ${toB}) = ${furthest}`,
        `\\text{average} = (${toA} + ${toB}) \\div 2 = ${mean}`,
      ],
      panels: [{ ...second.picture, title: 'Two distances to choose from', arrows }],
      question: predict(
        'Merge until two clusters are left. Do single and complete agree?',
        { Yes: same, No: !same },
        `Single leaves ${sizes(single)} points; complete leaves ${sizes(complete)}.`,
      ),
    },
    {
      title: 'Same points, different trees',
      text: 'Single linkage grows one chain, a neighbour at a time. Complete linkage will not let a cluster grow long, so it makes compact ones. Cut below the top bar of either tree, and you have two clusters.',
      panels: [wholeTree(single, 'Single linkage'), wholeTree(complete, 'Complete linkage')],
    },
  ];
}

/** Single against Ward's linkage on points whose first `count` are one true group, and the next `others` another. */
async function contest(lab: RemoteLab, points: Dot[], count: number, others: number) {
  const truth = points.map((_, row) => (row < count ? 0 : row < count + others ? 1 : -1));
  const [single, ward] = [await link(lab, points, 'single'), await link(lab, points, 'ward')];
  const accuracy = async ({ clustering }: Run) => (await lab.agreement(clustering.labels, truth)).accuracy ?? 0;
  const shares = [await accuracy(single), await accuracy(ward)];
  const [bySingle, byWard] = shares.map((share) => share > 0.95);
  return {
    plain: picture(single, 'The points'),
    panels: [
      outcome(single, 'Single linkage'),
      colouredLike(outcome(ward, 'Ward’s linkage'), single.clustering.labels),
    ],
    options: { Single: bySingle && !byWard, 'Ward’s': byWard && !bySingle, Both: bySingle && byWard },
    because: `Single puts ${formatPercent(shares[0])} of the points where they belong, and Ward’s ${formatPercent(shares[1])}.`,
  };
}

async function twoShapes(lab: RemoteLab): Promise<Slide[]> {
  const random = seeded(77);
  const circles = rings(random);
  const inner = circles.filter(([x, y]) => Math.hypot(x - 50, y - 35) < 20).length;
  const round = await contest(lab, circles, inner, circles.length - inner);
  const clouds = [dot(25, 35), dot(75, 35)].flatMap((centre) => blob(random, centre, 6, 60));
  const bridge = Array.from({ length: 11 }, (_, step) => dot(35 + 3 * step, 34 + 2 * random()));
  const bridged = await contest(lab, [...clouds, ...bridge], clouds.length / 2, clouds.length / 2);
  return [
    {
      title: 'A ring inside a ring',
      text: 'Ward’s linkage is a popular fourth rule. It joins the two clusters that add least to the squared distances from their means, so it likes round clusters, as k-means does.',
      panels: [round.plain],
      question: predict('Which linkage finds the two rings?', round.options, round.because),
    },
    {
      title: 'Chains can follow any shape',
      text: 'Single linkage walks round each ring from neighbour to neighbour, and never has to cross the gap. Ward’s cannot see a ring, and nor can k-means or k-medoids: they all gather points round a middle.',
      panels: round.panels,
    },
    {
      title: 'Two clouds and a bridge',
      text: 'So is single linkage the best? Here are two plain clouds, with a few stray points between them.',
      panels: [bridged.plain],
      question: predict('Which linkage finds the two clouds?', bridged.options, bridged.because),
    },
    {
      title: 'Chains also cross bridges',
      text: 'Single linkage walks over the bridge, and spends its second cluster on a straggler. No linkage is right for all data. Each is an opinion about what a cluster looks like, so choose the one that you share. You can test them on the sketch pad.',
      panels: bridged.panels,
      wide: true,
    },
  ];
}

export const linkages: Lesson = {
  id: 'linkages',
  title: 'Linkages',
  summary: 'Build a tree by joining the nearest clusters. But what does “nearest” mean?',
  build: async (lab) => [...(await sixPoints(lab)), ...(await twoShapes(lab))],
};
