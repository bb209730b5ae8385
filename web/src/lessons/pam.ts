import { agree, figure } from '../teaching/figures.ts';
import { picture, pointOf } from '../teaching/pictures.ts';
import { distanceMatrix, workDistance } from '../teaching/steps/distances.ts';
import { inWords } from '../ui/words.ts';
import { dots, type Lesson, predict, runOn, stepsOf, told } from './lesson.ts';

const POINTS = dots(1, 2, 2, 4, 4, 3, 7, 6, 9, 5);
const [A, B, C, D] = [0, 1, 2, 3];

export const pam: Lesson = {
  id: 'pam',
  title: 'PAM by hand',
  summary: 'Five points, two medoids and whole numbers: every swap, on the back of an envelope.',
  async build(lab) {
    const run = await runOn(lab, POINTS, { k: 2, method: 'pam', distance: 'manhattan', start: [A, B] });
    const { steps, name, plane } = run;
    const costAt = (at: number) => steps[at].cost ?? 0;
    const swaps = stepsOf(run, 'swap');
    const [assignAt] = stepsOf(run, 'assign');
    const [tryAt] = swaps.filter((at) => steps[at].leaving === B && steps[at].entering === D);
    const [takeAt, ...laterSwaps] = swaps.filter((at) => steps[at].accepted);
    const lastAt = swaps[swaps.length - 1];
    const start = await told(lab, run, stepsOf(run, 'start')[0]);
    const assigned = await told(lab, run, assignAt);
    const tried = await told(lab, run, tryAt);
    const taken = await told(lab, run, takeAt);
    const last = await told(lab, run, lastAt);
    const final = await told(lab, run, steps.length - 1);
    const [fromA, fromB] = [await workDistance(lab, run, A, C), await workDistance(lab, run, B, C)];
    const matrix = await distanceMatrix(lab, run);
    const [first, trial, best] = [assignAt, tryAt, takeAt].map(costAt);
    const firstRound = swaps.filter((at) => at <= takeAt);
    const tied = firstRound.filter((at) => agree(costAt(at), best)).length > 1;
    return [
      {
        title: 'Five points, two clusters',
        text: 'PAM is short for partitioning around medoids, and all it needs is a table of distances. We use the Manhattan distance: steps across plus steps up, as a taxi drives. Check one before you go on.',
        formulas: [fromA.formula],
        panels: [picture(run, 'The points', { arrows: [[pointOf(plane, A), pointOf(plane, C)]] }), matrix],
      },
      {
        title: 'Start anywhere',
        text: `Take ${name(A)} and ${name(B)} as the medoids. They are neighbours, so it is a poor start, but PAM can mend that. First every point joins the medoid that is nearer to it.`,
        panels: [start.picture, matrix],
        question: predict(
          `Which medoid does ${name(C)} join?`,
          { [name(A)]: fromA.distance <= fromB.distance, [name(B)]: fromB.distance < fromA.distance },
          `It is ${figure(fromA.distance)} from ${name(A)} and ${figure(fromB.distance)} from ${name(B)}.`,
        ),
      },
      {
        title: 'Add up the cost',
        text: `Each point pays the distance to its medoid, and the total is the cost: ${figure(first)}. From here on, PAM’s only aim is to make that number smaller.`,
        panels: [assigned.picture, assigned.tables[0]],
        question: predict(
          `Put ${name(D)} in place of ${name(B)}. The cost…`,
          { falls: trial < first, 'stays the same': trial === first, rises: trial > first },
          `It goes from ${figure(first)} to ${figure(trial)}.`,
        ),
      },
      {
        title: 'Try a swap',
        text: `Assign every point afresh and add up again. ${name(B)} and ${name(C)} now pay more, but the far points pay much less. It is a good swap. PAM does not take it yet: there may be a better one.`,
        formulas: tried.formulas,
        panels: [tried.picture, tried.tables[1]],
      },
      {
        title: 'Try them all, and take the best',
        text: `Either medoid can give way to any other point, which makes ${firstRound.length} swaps. The best puts ${name(steps[takeAt].entering ?? 0)} in place of ${name(steps[takeAt].leaving ?? 0)}, for a cost of ${figure(best)}.${tied ? ' Another swap ties with it, and PAM takes the one that it meets first.' : ''}`,
        panels: [taken.picture, taken.tables[0]],
        question: predict(
          'Will a second round lower the cost again?',
          { Yes: laterSwaps.length > 0, No: laterSwaps.length === 0 },
          `Its best swap costs ${figure(costAt(lastAt))}.`,
        ),
      },
      {
        title: 'Stop when no swap helps',
        text: `No change is below zero, and a tie is no gain, so PAM stops with ${inWords(run.clustering.medoids.map(name))} at a cost of ${figure(run.clustering.cost)}. That is the whole method: price every swap, take the best, repeat. To work an exercise of your own, open its table, go to Step by step and choose the medoids yourself.`,
        panels: [final.picture, last.tables[0]],
      },
    ];
  },
};
