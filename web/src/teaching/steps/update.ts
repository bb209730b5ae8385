import type { RemoteLab } from '../../engine/tasks.ts';
import { plural } from '../../ui/format.ts';
import { total } from '../../ui/total.ts';
import { capital } from '../../ui/words.ts';
import { agree, figure, leastAt, leftOut, summed, tex } from '../figures.ts';
import { gathered, pointOf } from '../pictures.ts';
import { MOST_COLUMNS, MOST_LINES, type Run } from '../run.ts';
import { earlierSteps } from '../scenes.ts';
import type { Working } from '../slide.ts';
import { distanceRows } from './distances.ts';
import { assign } from './scope.ts';
import type { Teller } from './teller.ts';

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
    caption: `A candidate’s distances to all the members, added up. A tie goes to the one listed first.${run.barred}${omissions}`,
    header: ['Candidate', ...members.map((row) => `To ${run.plane.tag(row)}`), 'Total'],
    lines: rows.map((row, index) => ({
      cells: [capital(run.name(row)), ...distances[index], values[index]],
      marked: row === entering,
    })),
  };
}

/** Who holds the cluster after the contest, given their total. */
function verdictOn(run: Run, at: number, least: number): string {
  const { rows, values, leaving, entering } = run.steps[at];
  const [old, winner] = [run.name(leaving ?? 0), capital(run.name(entering ?? 0))];
  if (leaving === entering) {
    const best = leastAt(values);
    return agree(values[best], least) || values[best] > least
      ? `${winner}, with ${figure(least)}, is not beaten and stays the medoid.`
      : `${capital(run.name(rows[best]))} has the least, but is at distance 0 from another medoid, so ${old} stays.`;
  }
  const before = values[rows.indexOf(leaving ?? 0)];
  if (before !== undefined && agree(before, least)) {
    return `${winner} ties with ${old} at ${figure(least)}, and takes over because it is listed first.`;
  }
  return `${winner} has the least, ${figure(least)}, and takes over from ${old}${before === undefined ? '' : `, which has ${figure(before)}`}.`;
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

  const sum = summed(distances.slice(0, MOST_LINES).map(tex), least, members.length <= MOST_LINES);
  const contest = `Each member${whole ? '' : ' that is in the sample'} adds up its distances to the others.`;
  return {
    title: `Update medoid ${slot + 1} of ${medoids.length}`,
    text:
      members.length === 1
        ? `${capital(run.name(old))} is alone in its cluster, so it stays the medoid.`
        : `${contest} ${verdictOn(run, at, least)}`,
    formulas: [`{\\text{total}(${run.symbol(winner)})} = ${whole ? sum : tex(least)}`],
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
