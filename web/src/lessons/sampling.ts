import { leastAt, tex } from '../teaching/figures.ts';
import { outcome, picture } from '../teaching/pictures.ts';
import { blobs, seeded } from '../teaching/shapes.ts';
import { formatCount, formatPercent } from '../ui/format.ts';
import { type Lesson, predict, runOn, stepsOf, told } from './lesson.ts';

const K = 4;
const ROWS = 800;

export const sampling: Lesson = {
  id: 'clara',
  title: 'CLARA and CLARANS',
  summary: 'When there are too many swaps to try, sample the rows or sample the swaps.',
  async build(lab) {
    const points = blobs(seeded(2024), K, ROWS);
    const clara = await runOn(lab, points, { k: K, method: 'clara' });
    const clarans = await runOn(lab, points, { k: K, method: 'clarans' });
    const full = await lab.cluster(clara.table, { ...clara.clustering.settings, method: 'pam', parameters: {} });
    const above = (cost: number) => formatPercent(cost / full.cost - 1, 1);

    const [sampleAt] = stepsOf(clara, 'sample');
    const size = clara.steps[sampleAt].rows.length;
    const attempts = stepsOf(clara, 'keep');
    const costs = attempts.map((at) => clara.steps[at].cost ?? 0);
    const [sample, firstAttempt] = [await told(lab, clara, sampleAt), await told(lab, clara, attempts[0])];
    const onSample = { ...firstAttempt.picture, focus: sample.picture.focus, title: 'PAM on the sample' };
    const excess = costs[0] / full.cost - 1;

    const swaps = stepsOf(clarans, 'swap');
    const kept = swaps.filter((at) => clarans.steps[at].accepted);
    const tries = swaps.length + clarans.omittedSteps;
    const share = kept.length / tries;
    const falls = kept
      .slice(1, 6)
      .map((at, index) => (clarans.steps[at].cost ?? 0) - (clarans.steps[kept[index]].cost ?? 0));
    const lucky = await told(lab, clarans, kept[1 + leastAt(falls)]);
    const perRound = (rows: number) =>
      `${K} \\times ${tex(rows - K)} \\times ${tex(rows)} = ${tex(K * (rows - K) * rows)}`;

    return [
      {
        title: 'Too many swaps',
        text: `In each round, PAM as the textbook gives it tries every medoid against every other row, and prices each swap by visiting every row. Ten times the rows is a hundred times the work. There are two ways to cut corners: look at fewer rows, or at fewer swaps.`,
        formulas: [`\\text{visits a round} = k \\times (n - k) \\times n = ${perRound(ROWS)}`],
        panels: [picture(clara, `${formatCount(ROWS)} points`)],
      },
      {
        title: 'CLARA looks at fewer rows',
        text: `Draw ${size} rows at random and run PAM on those alone, as a pollster asks a few voters and not the whole country.`,
        formulas: [`\\text{visits a round} = ${perRound(size)}`],
        panels: [onSample],
        question: predict(
          `Use these medoids for all ${formatCount(ROWS)} rows. How far above PAM’s cost do they come?`,
          { 'Under 20%': excess < 0.2, 'About 50%': excess < 0.75, 'Double or more': true },
          `They cost ${above(costs[0])} more, from ${formatPercent(size / ROWS)} of the rows.`,
        ),
      },
      {
        title: 'Draw again, and keep the best',
        text: `One sample may be unlucky, so CLARA draws ${costs.length} and judges each on every row. The best ends ${above(clara.clustering.cost)} above PAM. Its weakness is plain: a row that is never drawn can never be a medoid, and a small cluster may be missed altogether.`,
        panels: [
          { ...firstAttempt.picture, title: 'The first sample’s medoids, on every row' },
          {
            kind: 'bars',
            title: 'Cost on every row',
            bars: costs.map((value, index) => ({
              name: `Sample ${index + 1}`,
              value,
              marked: index === costs.indexOf(Math.min(...costs)),
            })),
          },
        ],
      },
      {
        title: 'CLARANS looks at fewer swaps',
        text: 'Keep every row, but try one swap at random, and take it at once if the cost falls. After a long run of failures, give up and start afresh somewhere else.',
        formulas: lucky.formulas?.slice(1),
        panels: [{ ...lucky.picture, title: 'An early swap that helps' }],
        question: predict(
          'How many of its random swaps are kept?',
          { 'Most of them': share > 0.6, 'About half': share > 0.25, 'Only a few': true },
          `It keeps ${kept.length} of ${formatCount(tries)}. The better the medoids, the rarer a swap that helps.`,
        ),
      },
      {
        title: 'Nearly as good, for far less',
        text: `CLARA ends ${above(clara.clustering.cost)} above PAM, and CLARANS ${above(clarans.clustering.cost)}. CLARANS tried ${formatCount(tries)} swaps in all, where PAM tries ${formatCount(K * (ROWS - K))} in every round. Both depend on luck, so report the seed with the result.`,
        panels: [
          outcome(clarans, 'Where CLARANS ends'),
          {
            kind: 'bars',
            title: 'Final cost',
            bars: [
              { name: 'PAM', value: full.cost },
              { name: 'CLARA', value: clara.clustering.cost, marked: true },
              { name: 'CLARANS', value: clarans.clustering.cost, marked: true },
            ],
          },
        ],
      },
    ];
  },
};
