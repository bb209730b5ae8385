/** The steps that steer a search: samples, moves, and keeping the best so far. */
import { formatCount } from '../../ui/format.ts';
import { capital } from '../../ui/words.ts';
import { agree, figure, leftOut, tex } from '../figures.ts';
import { picture } from '../pictures.ts';
import { measure } from './assign.ts';
import { leader, measureStep } from './stages.ts';
import { attemptsIn, summaryOf } from './summary.ts';
import type { Teller } from './teller.ts';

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

/** Medoids that a search came upon out of sight of the trace. */
const tellFind: Teller = async (lab, run, { at }) => {
  const { cost, note, formulas, panels, working } = await measureStep(lab, run, at, 'What the search found');
  const standing = leader(run.steps.slice(0, at));
  const before = standing < 0 ? undefined : await measureStep(lab, run, standing, '');
  // A cost on a sample cannot be held against one on all the rows.
  const against =
    before?.note !== note ? '' : agree(before.cost, cost) ? ', as before' : `, down from ${figure(before.cost)}`;
  const text = `${capital(run.steps[at].text)}: the cost is ${figure(cost)}${against}.${note}`;
  return { title: 'Keep the best so far', text, formulas, panels, working };
};

export const tellKeep: Teller = async (lab, run, scene) => {
  const steps = run.steps.slice(0, scene.at + 1);
  const attempts = attemptsIn(steps);
  if (attempts.length === 0) return tellFind(lab, run, scene);
  const { accepted, text } = steps[scene.at];
  const { cost, formulas, panels, working } = await measureStep(lab, run, scene.at, 'What this attempt found');
  const best = attempts.slice(0, -1).findLast((attempt) => attempt.accepted)?.cost ?? null;
  const against = best === null ? 'is the best so far' : `${accepted ? 'beats' : 'does not beat'} ${figure(best)}`;
  return {
    title: accepted ? 'Keep this attempt' : 'Drop this attempt',
    text: `${capital(text)} ends at a cost of ${figure(cost)}. That ${against}, so it is ${accepted ? 'kept' : 'dropped'}.`,
    formulas,
    panels,
    working: [...summaryOf(run, steps), ...working],
  };
};
