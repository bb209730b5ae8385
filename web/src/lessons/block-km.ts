import type { RemoteLab } from '../engine/tasks.ts';
import { agree, figure } from '../teaching/figures.ts';
import { outcome, picture } from '../teaching/pictures.ts';
import type { Slide } from '../teaching/slide.ts';
import { blockFormulas } from '../teaching/steps/blocks.ts';
import { formatNumber, formatPercent } from '../ui/format.ts';
import { inWords } from '../ui/words.ts';
import { costsBySeed, dots, exampleTable, type Lesson, predict, runOn, stepsOf, told } from './lesson.ts';

const POINTS = dots(1, 3, 2, 3, 3, 2, 3, 4, 8, 6, 9, 4, 10, 6);
const [B, C] = [1, 2];
const TRIES = 8;

async function byHand(lab: RemoteLab): Promise<Slide[]> {
  const run = await runOn(lab, POINTS, { k: 2, method: 'block-km' });
  const { name, steps, clustering } = run;
  const [at] = stepsOf(run, 'blocks');
  const figuresOf = (row: number) => steps[at].values.slice(3 * steps[at].rows.indexOf(row));
  const [[u, w, block], [, , otherBlock]] = [figuresOf(B), figuresOf(C)];
  const blocks = await told(lab, run, at);
  const first = await told(lab, run, stepsOf(run, 'assign')[0]);
  const start = steps[stepsOf(run, 'start')[0]].medoids;
  const stuck = agree(clustering.history[0], clustering.cost);
  return [
    {
      title: 'Let the rows choose',
      text: `Block-KM throws no dice. It sums up each row in two numbers: w, the total of its values, and u, their standard deviation. Here they are for ${name(B)}.`,
      formulas: blockFormulas(run, B, u, w),
      panels: [picture(run, 'A table small enough to check', { ringed: [B, C] })],
      question: predict(
        `${name(C)} is ${name(B)} with x and y exchanged. Its u and w are…`,
        { 'both the same': block === otherBlock, different: block !== otherBlock },
        'A sum and a spread take no notice of order. Rows that agree in both form a block.',
      ),
    },
    {
      title: 'One start from each block',
      text: `Sort by u, then w, and take the first row of each of the first k blocks: ${inWords(start.map(name))}. Identical rows always share a block, so two of them can never both start and leave a cluster empty.`,
      panels: [first.picture, blocks.tables[0]],
      question: predict(
        'Both starts lie in the left group. Is that fatal?',
        { 'Yes, they stay there': stuck, 'No, one will cross over': !stuck },
        `The medoids end at ${inWords(clustering.medoids.map(name))}.`,
      ),
    },
    {
      title: 'Then alternate',
      text: 'Each cluster makes its most central member the medoid, the rows choose again, and so on until nothing changes. Nothing here was left to chance, so you and your neighbour will get the same answer.',
      formulas: [`\\text{cost: } ${clustering.history.map(figure).join(' \\to ')}`],
      panels: [{ ...first.picture, title: 'Where it starts' }, outcome(run, 'Where it settles')],
    },
  ];
}

export const blockKm: Lesson = {
  id: 'block-km',
  title: 'How Block-KM starts',
  summary: 'Random starts give a different answer each time. Two numbers for each row replace the dice.',
  examples: ['wine', 'zoo'],
  async build(lab) {
    const [wine, zoo] = [await exampleTable(lab, 'wine'), await exampleTable(lab, 'zoo')];
    const lucky = await costsBySeed(lab, wine, { k: 3, method: 'alternate' }, TRIES);
    const steady = await costsBySeed(lab, wine, { k: 3, method: 'block-km' }, TRIES);
    const [zooBlock, zooAuto] = [
      await lab.cluster(zoo, { k: 7, method: 'block-km' }),
      await lab.cluster(zoo, { k: 7 }),
    ];
    const [least, most] = [Math.min(...lucky), Math.max(...lucky)];
    const bars = (title: string, costs: number[]) =>
      ({
        kind: 'bars',
        title,
        most,
        bars: costs.map((value, index) => ({ name: `Student ${index + 1}`, value, marked: agree(value, least) })),
      }) as const;
    return [
      {
        title: 'The trouble with luck',
        text: `A class clusters the same wines with the same method, each student from a random start. They hand in costs from ${formatNumber(least, 4)} to ${formatNumber(most, 4)}, and so different clusters. Nobody made a mistake. Some were unlucky.`,
        panels: [bars('Cost from a random start; lower is better', lucky)],
      },
      ...(await byHand(lab)),
      {
        title: 'Repeatable, though not always best',
        text: `On the wines, every student now gets ${formatNumber(steady[0], 4)}. But a start that needs no luck can still be a poor one: on the zoo animals, Block-KM ends ${formatPercent(zooBlock.cost / zooAuto.cost - 1)} above the cost that a further search finds. So this lab’s default starts with Block-KM and then goes on to try swaps.`,
        panels: [bars('From random starts', lucky), bars('With Block-KM', steady)],
      },
    ];
  },
};
