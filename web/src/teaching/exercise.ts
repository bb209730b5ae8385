/** PAM by hand: the user's own start and swaps, as steps that the player can tell like any others. */
import type { Step } from 'medoidlab';
import { Refusal } from 'medoidlab/errors';
import type { RemoteLab } from '../engine/tasks.ts';
import { plural } from '../ui/format.ts';
import { capital } from '../ui/words.ts';
import { tie } from './figures.ts';
import { medoidHubs, picture } from './pictures.ts';
import type { Run } from './run.ts';
import type { Slide } from './slide.ts';
import { distanceMatrix, distanceRows } from './steps/distances.ts';
import { assign } from './steps/scope.ts';
import { swapLog } from './steps/swap.ts';
import { tell } from './tell.ts';

export const MOST_SWAPS = 200;

export interface Exercise {
  start: number[];
  swaps: [leaving: number, entering: number][];
}

const blank: Omit<Step, 'kind' | 'medoids'> = {
  text: '',
  centres: [],
  cost: null,
  cluster: null,
  leaving: null,
  entering: null,
  accepted: false,
  rows: [],
  values: [],
  omittedRows: 0,
};

const bySlot = (slot: number) => slot;

/** Refuses rows that cannot be medoids together. */
export async function checkMedoids(lab: RemoteLab, run: Run, medoids: number[]): Promise<void> {
  const absent = medoids.find((row) => !(run.clustering.labels[row] >= 0));
  if (absent !== undefined)
    throw new Refusal(`Row ${absent + 1} is not among the rows being clustered. Choose another.`);
  for (const [slot, distances] of (await distanceRows(lab, run, medoids, medoids)).entries()) {
    const [row, twin] = [medoids[slot], medoids[distances.indexOf(0)]];
    if (medoids.indexOf(row) < slot)
      throw new Refusal(`${capital(run.name(row))} is a medoid already. Choose another.`);
    if (twin !== row) {
      throw new Refusal(
        `${capital(run.name(row))} is identical to ${run.name(twin)}, so one cluster would be empty. Choose another.`,
      );
    }
  }
}

/** A swap is kept only if it lowers the cost. */
async function exerciseRun(lab: RemoteLab, run: Run, { start, swaps }: Exercise): Promise<Run> {
  let medoids = start;
  let { cost } = await assign(lab, run, start);
  const steps: Step[] = [{ ...blank, kind: 'assign', medoids, cost }];
  for (const [leaving, entering] of swaps) {
    if (!medoids.includes(leaving))
      throw new Refusal(`Row ${leaving + 1} is not a medoid, so it cannot be swapped out.`);
    const trial = medoids.with(medoids.indexOf(leaving), entering);
    const priced = await assign(lab, run, trial);
    const accepted = priced.cost < cost && !tie(priced.cost, cost);
    if (accepted) [medoids, cost] = [trial, priced.cost];
    steps.push({ ...blank, kind: 'swap', medoids, cost: priced.cost, leaving, entering, accepted });
  }
  return { ...run, steps, method: { name: 'pam', family: 'medoids' }, clusterOf: bySlot };
}

async function invitation(lab: RemoteLab, run: Run, start: number[]): Promise<Slide> {
  const wanted = plural(run.clustering.settings.k - start.length, start.length > 0 ? 'more row' : 'row');
  return {
    title: 'Choose the starting medoids',
    text: `Pick ${wanted} in the picture, or type ${run.symbol(0) === run.plane.tag(0) ? 'the row numbers' : 'their names'} above. Then try swaps of your own, or let a method go on from your start.`,
    panels: [picture(run, 'The rows', { hubs: medoidHubs({ ...run, clusterOf: bySlot }, start) })],
    working: [await distanceMatrix(lab, run)],
  };
}

/** Where an exercise stands: its latest step, and the medoids that it leaves. */
export async function tellExercise(lab: RemoteLab, run: Run, exercise: Exercise) {
  const { start, swaps } = exercise;
  await checkMedoids(lab, run, start);
  if (start.length < run.clustering.settings.k) return { medoids: start, slide: await invitation(lab, run, start) };
  const worked = await exerciseRun(lab, run, exercise);
  const { kind, medoids } = worked.steps[swaps.length];
  const slide = await tell(lab, worked, { kind, at: swaps.length, count: 1 });
  const tables = slide.working ?? [];
  return {
    medoids,
    slide: {
      ...slide,
      working: swaps.length > 0 ? tables.with(0, swapLog(worked, 1, swaps.length, worked.steps[0].cost ?? 0)) : tables,
    },
  };
}
