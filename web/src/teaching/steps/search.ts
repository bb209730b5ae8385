/** The steps that steer a search: stages, samples, moves, and keeping the best attempt. */
import type { Step } from 'medoidlab';
import { formatCount, plural } from '../../ui/format.ts';
import { capital, figure, leastAt, leftOut, tex } from '../figures.ts';
import { picture } from '../pictures.ts';
import type { Teller } from '../tell.ts';
import { measure } from './assign.ts';
import { measureCentres } from './centres.ts';

/** The step that holds the medoids to beat when a stage begins; -1 if there are none yet. */
function leader(steps: Step[]): number {
  const last = steps.at(-1)?.kind;
  if (last === 'keep') return steps.findLastIndex(({ kind, accepted }) => kind === 'keep' && accepted);
  if (last === 'move')
    return leastAt(steps.map(({ kind, cost }) => (kind === 'move' && cost !== null ? cost : Number.MAX_VALUE)));
  return steps.findLastIndex(({ kind, accepted }) => accepted || kind === 'assign');
}

export const tellStage: Teller = async (lab, run, { at }) => {
  const title = capital(run.steps[at].text);
  const standing = leader(run.steps.slice(0, at));
  if (standing < 0) {
    return {
      title,
      text: `The task is to split ${plural(run.scaled.rows.length, 'row')} into ${plural(run.clustering.settings.k, 'cluster')}.`,
      formulas: [`n = ${tex(run.scaled.rows.length)},\\quad k = ${tex(run.clustering.settings.k)}`],
      panels: [picture(run, 'The rows')],
    };
  }
  const { cost, formulas, panels } = await measureStep(lab, run, standing, 'The best so far');
  return { title, text: `The best so far is shown. The cost to beat is ${figure(cost)}.`, formulas, panels };
};

const measureStep = (...[lab, run, at, title]: Parameters<typeof measure>) =>
  (run.method.family === 'means' ? measureCentres : measure)(lab, run, at, title);

export const tellSample: Teller = (_, run, { at }) => {
  const { rows, omittedRows } = run.steps[at];
  const [size, all] = [rows.length + omittedRows, run.scaled.rows.length];
  const members = new Set(rows);
  return {
    title: 'Draw a sample',
    text: `The search moves to ${formatCount(size)} of the ${formatCount(all)} rows. Medoids that suit a fair sample are likely to suit the whole table, and there are far fewer pairs of rows to measure.`,
    formulas: [
      `\\text{pairs} = \\dfrac{${tex(size)} \\times ${tex(size - 1)}}{2} = ${tex((size * (size - 1)) / 2)}`,
      `\\text{in place of } \\dfrac{${tex(all)} \\times ${tex(all - 1)}}{2} = ${tex((all * (all - 1)) / 2)}`,
    ],
    panels: [picture(run, 'The sample', { focus: omittedRows > 0 ? undefined : (row) => members.has(row) })],
    working: [
      {
        kind: 'table',
        title: 'The rows of the sample',
        caption: leftOut(rows.length, size, 'row').trim(),
        header: ['Row'],
        lines: rows.map((row) => ({ cells: [capital(run.name(row))] })),
      },
    ],
  };
};

export const tellMove: Teller = async (lab, run, { at }) => {
  const { cost, formulas, panels, working } = await measure(lab, run, at, 'Where the move lands');
  const text = `${capital(run.steps[at].text)}. The medoids where it lands cost ${figure(cost)}.`;
  return { title: 'Move to new medoids', text, formulas, panels, working };
};

export const tellKeep: Teller = async (lab, run, { at }) => {
  const { accepted, text } = run.steps[at];
  const { cost, formulas, panels, working } = await measureStep(lab, run, at, 'What this attempt found');
  const attempts = run.steps.slice(0, at + 1).filter(({ kind }) => kind === 'keep');
  const best = attempts.slice(0, -1).findLast((attempt) => attempt.accepted)?.cost ?? null;
  const against = best === null ? 'is the best so far' : `${accepted ? 'beats' : 'does not beat'} ${figure(best)}`;
  const log = attempts.map((attempt, index) => ({
    cells: [String(index + 1), attempt.cost, attempt.accepted ? 'Best so far' : 'Dropped'],
    marked: attempt === attempts.findLast((other) => other.accepted),
  }));
  return {
    title: accepted ? 'Keep this attempt' : 'Drop this attempt',
    text: `${capital(text)}: the cost is ${figure(cost)}. That ${against}, so it is ${accepted ? 'kept' : 'dropped'}.`,
    formulas,
    panels,
    working: [{ kind: 'table', title: 'Attempts', header: ['Attempt', 'Cost', 'Verdict'], lines: log }, ...working],
  };
};
