import type { Step } from 'medoidlab';
import type { RemoteLab } from '../../engine/tasks.ts';
import { formatCount, plural } from '../../ui/format.ts';
import { capital } from '../../ui/words.ts';
import { figure, leastAt, leftOut, tex, tie } from '../figures.ts';
import { gathered, pointOf } from '../pictures.ts';
import type { Run } from '../run.ts';
import { sidesOf } from '../scenes.ts';
import type { Working } from '../slide.ts';
import { costFormula, medoidDistances } from './assign.ts';
import { assign, scopeOf } from './scope.ts';
import type { Teller } from './teller.ts';

const MOST_SWAPS_LISTED = 500;

const costOf = (step: Step) => step.cost ?? Number.NaN;
const changeOf = (step: Step, before: number) => (tie(costOf(step), before) ? 0 : costOf(step) - before);

/** Both sides of one swap. `costBefore` is NaN where the trace does not hold it. */
async function price(lab: RemoteLab, run: Run, at: number) {
  const step = run.steps[at];
  const { before, after } = sidesOf(step);
  const [standing, trial] = [await assign(lab, run, before), await assign(lab, run, after)];
  const scope = scopeOf(run, at, trial);
  // A new sample has no cost until its first swap.
  const last = run.steps
    .slice(0, at)
    .findLast(({ kind, accepted }) => kind === 'assign' || kind === 'sample' || accepted);
  const costBefore = scope.costOf(standing) ?? last?.cost ?? Number.NaN;
  const [leaving, entering] = [step.leaving ?? 0, step.entering ?? 0];
  const change = `\\text{change} = ${tex(costOf(step))} - ${tex(costBefore)} = ${tex(changeOf(step, costBefore))}`;
  return {
    scope,
    costBefore,
    standing: gathered(run, 'The medoids, and the rows that were tried', before, standing.labels, {
      focus: scope.focus,
    }),
    trial: gathered(run, step.accepted ? 'After the swap' : 'If the swap were made', after, trial.labels, {
      focus: scope.focus,
      arrows: [[pointOf(run.plane, leaving), pointOf(run.plane, entering)]],
    }),
    offer: `${run.name(entering)} in place of ${run.name(leaving)}`,
    formulas: [costFormula(scope, trial, costOf(step), 'new cost'), ...(Number.isNaN(costBefore) ? [] : [change])],
    table: await medoidDistances(lab, run, scope, after, { ...trial, cost: costOf(step) }),
  };
}

/** The swaps from step `first` to step `last`, given the cost before the first of them. */
export function swapLog(run: Run, first: number, last: number, costAtFirst: number): Working {
  let cost = costAtFirst;
  const lines = run.steps.slice(first, last + 1).map((step) => {
    const [before, change] = [cost, changeOf(step, cost)];
    if (step.accepted) cost = costOf(step);
    const verdict = step.accepted ? 'Kept' : change < 0 ? 'Not chosen' : 'Refused';
    const names = [step.leaving, step.entering].map((row) => capital(run.name(row ?? 0)));
    return { cells: [...names, before, costOf(step), change, verdict], marked: step.accepted };
  });
  return {
    kind: 'table',
    title: 'Swaps tried',
    header: ['Out', 'In', 'Cost before', 'Cost after', 'Change', 'Verdict'],
    lines,
  };
}

/** The swaps tried since the medoids last changed, up to step `last`. */
function recentSwaps(run: Run, last: number, costBefore: number): Working {
  const first = run.steps.slice(0, last).findLastIndex(({ kind, accepted }) => kind !== 'swap' || accepted) + 1;
  const listed = Math.min(last + 1 - first, MOST_SWAPS_LISTED);
  const omissions = leftOut(listed, last + 1 - first, 'swap');
  const caption = `Since the medoids last changed.${omissions && `${omissions} They are the latest.`}`;
  return { ...swapLog(run, last + 1 - listed, last, costBefore), caption };
}

function verdictOn(step: Step, costBefore: number): string {
  const cost = figure(costOf(step));
  const from = Number.isNaN(costBefore) ? '' : ` from ${figure(costBefore)}`;
  const change = changeOf(step, costBefore);
  if (step.accepted) return `The cost falls${from} to ${cost}, so the swap is kept.`;
  if (change < 0) return `The cost would fall${from} to ${cost}, but another swap does at least as well.`;
  return `The cost would ${change === 0 ? 'stay at' : `rise${from} to`} ${cost}, so the swap is refused.`;
}

export const tellSwap: Teller = async (lab, run, { at }) => {
  const step = run.steps[at];
  const { scope, costBefore, trial, offer, formulas, table } = await price(lab, run, at);
  return {
    title: step.accepted ? 'Make a swap' : 'Try a swap',
    text: `Put ${offer}, and let every row join its nearest medoid. ${verdictOn(step, costBefore)}${scope.note}`,
    formulas,
    panels: [trial],
    working: [recentSwaps(run, at, costBefore), table],
  };
};

export const tellSwaps: Teller = async (lab, run, { at, count }) => {
  const tried = run.steps.slice(at, at + count);
  const best = at + leastAt(tried.map(costOf));
  const { scope, costBefore, standing, offer, formulas, table } = await price(lab, run, best);
  const candidates = new Set(tried.map(({ entering }) => entering));
  const cost = figure(costOf(run.steps[best]));
  const verdict =
    changeOf(run.steps[best], costBefore) < 0
      ? `Putting ${offer} would bring the cost down to ${cost}, but one swap is still to come: the best of the round.`
      : `None lowers the cost. The nearest miss puts ${offer}, and costs ${cost}.`;
  return {
    title: `Try ${formatCount(count)} swaps`,
    text: `These swaps try ${plural(candidates.size, 'row')} in place of a medoid. ${verdict}${scope.note}`,
    formulas,
    panels: [{ ...standing, focus: (row) => candidates.has(row), ringed: [run.steps[best].entering ?? 0] }],
    working: [recentSwaps(run, at + count - 1, costBefore), { ...table, title: 'Distances under the best of them' }],
  };
};
