import { agree, figure } from '../teaching/figures.ts';
import { outcome } from '../teaching/pictures.ts';
import { colouredLike, costsBySeed, dots, exampleTable, type Lesson, predict, runOn, stepsOf, told } from './lesson.ts';

const POINTS = dots(1, 3, 2, 6, 3, 1, 5, 4, 14, 10, 16, 8, 17, 11, 22, 2, 24, 4, 25, 1);
const START = [0, 3, 4];
const SETTINGS = { k: 3, distance: 'manhattan' } as const;
const TRIES = 8;

export const localOptimum: Lesson = {
  id: 'local-optimum',
  title: 'Stuck in a local optimum',
  summary: 'Anyone can see the three groups. Why does the method stop without them?',
  examples: ['iris'],
  async build(lab) {
    const stuck = await runOn(lab, POINTS, { ...SETTINGS, method: 'alternate', start: START });
    const settled = stuck.steps[stuck.steps.length - 1].medoids;
    const freed = await runOn(lab, POINTS, { ...SETTINGS, method: 'pam', start: settled });
    const { name } = stuck;
    const [before, after] = [stuck.clustering.cost, freed.clustering.cost];
    const first = await told(lab, stuck, stepsOf(stuck, 'assign')[0]);
    const contest = await told(lab, stuck, stepsOf(stuck, 'update').at(-1) ?? 0);
    const swapAt = freed.steps.findIndex(({ accepted }) => accepted);
    const swap = await told(lab, freed, swapAt);
    const { leaving, entering, cost: swapped } = freed.steps[swapAt];

    const iris = await exampleTable(lab, 'iris');
    const swapping = await costsBySeed(lab, iris, { k: 3, method: 'fasterpam' }, TRIES);
    const { cost: searched } = await lab.cluster(iris, { k: 3 });
    const short = swapping.filter((cost) => !agree(cost, searched)).length;

    return [
      {
        title: 'An unlucky start',
        text: 'Three groups and three medoids, but two of the medoids have landed in the same group. The alternating method now repeats two moves: each cluster picks its most central member, and each point joins its nearest medoid.',
        panels: [{ ...first.picture, title: 'The start' }],
        question: predict(
          'Does it end with one medoid in each group?',
          { Yes: agree(before, after), No: !agree(before, after) },
          `It stops at a cost of ${figure(before)}, when ${figure(after)} is possible.`,
        ),
      },
      {
        title: 'Settled, and wrong',
        text: 'Every point is with its nearest medoid, and every medoid is the best in its cluster. Neither move changes anything, so the method stops. This is a local optimum: better than everything nearby, like a hollow halfway down a mountain.',
        formulas: [`\\text{cost: } ${stuck.clustering.history.map(figure).join(' \\to ')}`],
        panels: [outcome(stuck, 'Where it stops')],
      },
      {
        title: 'A medoid cannot leave home',
        text: 'A medoid can only hand over to a member of its own cluster. The big cluster needs a second medoid and the left group has one to spare, but no move carries it across the gap.',
        panels: [contest.picture, contest.tables[0]],
        question: predict(
          `Allow a jump: ${name(entering ?? 0)} in place of ${name(leaving ?? 0)}. The cost…`,
          { rises: (swapped ?? 0) >= before, 'falls a little': (swapped ?? 0) >= 0.75 * before, 'falls a lot': true },
          `It goes from ${figure(before)} to ${figure(swapped ?? 0)}.`,
        ),
      },
      {
        title: 'A swap jumps the gap',
        text: 'PAM may swap any medoid for any point. The left group loses a little, the right gains a great deal, and the search is out of the hollow. Whether you are stuck depends on which moves you allow.',
        formulas: swap.formulas,
        panels: [colouredLike(swap.picture, stuck.clustering.labels)],
      },
      {
        title: 'Swaps have hollows too',
        text: `Sometimes only two swaps at once would help. On the irises, ${short} of ${TRIES} searches by single swaps stop a little short of the best, which this lab’s default finds by searching more widely. “It stopped” never means “it is the best”: try several starts, or look on the overview for the proof that no medoids can do better.`,
        panels: [
          {
            kind: 'bars',
            title: 'Per cent above the best cost, once no swap helps',
            bars: swapping.map((cost, index) => ({
              name: `Start ${index + 1}`,
              value: agree(cost, searched) ? 0 : Number((100 * (cost / searched - 1)).toFixed(2)),
            })),
          },
        ],
      },
    ];
  },
};
