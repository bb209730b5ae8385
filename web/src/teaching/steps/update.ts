import type { RemoteLab } from '../../engine/tasks.ts';
import { plural } from '../../ui/format.ts';
import { agree, capital, figure, leftOut, series, tex, total } from '../figures.ts';
import { gathered, pointOf } from '../pictures.ts';
import { MOST_COLUMNS, MOST_LINES, type Run } from '../run.ts';
import { earlierSteps } from '../scenes.ts';
import type { Working } from '../slide.ts';
import type { Teller } from '../tell.ts';
import { distanceRows } from './distances.ts';
import { assign } from './scope.ts';

/** Where the members are too many to be columns, the winner's total is still shown in full. */
function winnerTable(run: Run, winner: number, members: number[], distances: number[]): Working {
  const lines = members
    .slice(0, MOST_LINES)
    .map((row, index) => ({ cells: [capital(run.name(row)), distances[index]] }));
  const rest = distances.slice(MOST_LINES);
  if (rest.length > 0) lines.push({ cells: [`The other ${plural(rest.length, 'row')}`, total(rest)] });
  return {
    kind: 'table',
    title: 'The winner’s total',
    caption: `The distance from ${run.name(winner)} to each member.`,
    header: ['Member', 'Distance'],
    lines: [...lines, { cells: ['Total', total(distances)], marked: true }],
  };
}

async function totalsTable(lab: RemoteLab, run: Run, at: number, members: number[]): Promise<Working> {
  const { rows, values, entering, omittedRows } = run.steps[at];
  const distances = await distanceRows(lab, run, rows, members);
  const omissions =
    omittedRows > 0 ? `${leftOut(rows.length, rows.length + omittedRows, 'member')} They are the best.` : '';
  return {
    kind: 'table',
    title: 'Each candidate’s total',
    caption: `A candidate’s distances to all the members, added up. A tie goes to the earlier row.${omissions}`,
    header: ['Candidate', ...members.map((row) => `To ${run.plane.tag(row)}`), 'Total'],
    lines: rows.map((row, index) => ({
      cells: [capital(run.name(row)), ...distances[index], values[index]],
      marked: row === entering,
    })),
  };
}

export const tellUpdate: Teller = async (lab, run, { at }) => {
  const { medoids, rows, values, ...step } = run.steps[at];
  const [slot, old, winner] = [step.cluster ?? 0, step.leaving ?? 0, step.entering ?? 0];
  const assigned = earlierSteps(run, at).find(({ kind }) => kind === 'assign')?.medoids ?? medoids.with(slot, old);
  const { labels } = await assign(lab, run, assigned);
  const members = Array.from(run.scaled.rows.filter((row) => labels[row] === slot));
  const [distances] = await distanceRows(lab, run, [winner], members);
  const least = values[rows.indexOf(winner)] ?? total(distances);
  // On a sample the totals cover only some of the members.
  const whole = agree(least, total(distances));
  const narrow = whole && members.length <= MOST_COLUMNS;

  const before = values[rows.indexOf(old)];
  const verdict =
    winner === old
      ? `${capital(run.name(old))}, with ${figure(least)}, is not beaten and stays the medoid.`
      : `${capital(run.name(winner))} has the least, ${figure(least)}, and takes over from ${run.name(old)}${before === undefined ? '' : `, which has ${figure(before)}`}.`;
  const sum = series(distances.slice(0, MOST_LINES).map(tex), '+', members.length <= MOST_LINES);
  return {
    title: `Find the middle of cluster ${run.clusterOf(slot) + 1}`,
    text: `Each member${whole ? '' : ' that is in the sample'} adds up its distances to the others. ${verdict}`,
    formulas: [`\\text{total}(${run.symbol(winner)})${whole ? ` = ${sum}` : ''} = ${tex(least)}`],
    panels: [
      gathered(run, 'One cluster chooses its medoid', medoids, labels, {
        focus: (row) => labels[row] === slot,
        arrows: winner === old ? [] : [[pointOf(run.plane, old), pointOf(run.plane, winner)]],
      }),
    ],
    working: [
      await totalsTable(lab, run, at, narrow ? members : []),
      ...(whole && !narrow ? [winnerTable(run, winner, members, distances)] : []),
    ],
  };
};
