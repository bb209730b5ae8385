import type { Assignment } from 'medoidlab';
import type { RemoteLab } from '../../engine/tasks.ts';
import { plural } from '../../ui/format.ts';
import { total } from '../../ui/total.ts';
import { capital } from '../../ui/words.ts';
import { agree, figure, leftOut, summed, tex } from '../figures.ts';
import { gathered } from '../pictures.ts';
import { MOST_COLUMNS, type Run } from '../run.ts';
import { earlierSteps } from '../scenes.ts';
import type { Line, Working } from '../slide.ts';
import { distanceRows } from './distances.ts';
import { assign, type Scope, scopeOf } from './scope.ts';
import type { Teller } from './teller.ts';

/** The lines that close a column of distances: what the unlisted rows add, and the cost. */
export function closingLines(
  { rows, count }: Pick<Scope, 'rows' | 'count'>,
  listed: number[],
  cost: number,
  gap: number,
): Line[] {
  const line = (name: string, value: number) => ({ cells: [name, ...new Array<null>(gap).fill(null), value] });
  const rest =
    count > rows.length ? [line(`The other ${plural(count - rows.length, 'row')}`, cost - total(listed))] : [];
  return [...rest, { ...line('Cost', cost), marked: true }];
}

export const costFormula = ({ rows, count }: Scope, { distances }: Assignment, cost: number, name = 'cost'): string => {
  const terms = rows.map((row) => tex(distances[row]));
  return `\\text{${name}} = ${summed(terms, cost, count === rows.length)}`;
};

/** Each row's distance to each medoid, and the cost that the least of them add up to. */
export async function medoidDistances(
  lab: RemoteLab,
  run: Run,
  scope: Scope,
  medoids: number[],
  { labels, distances, cost }: Assignment,
): Promise<Working> {
  const listed = medoids.slice(0, MOST_COLUMNS);
  const toMedoids = await distanceRows(lab, run, scope.rows, listed);
  const lines = scope.rows.map((row, index) => ({
    cells: [capital(run.name(row)), ...toMedoids[index], run.plane.tag(medoids[labels[row]]), distances[row]],
    cluster: run.clusterOf(labels[row]),
    best: labels[row] < listed.length ? labels[row] + 1 : undefined,
  }));
  const least = scope.rows.map((row) => distances[row]);
  const omissions = leftOut(scope.rows.length, scope.count, 'row') + leftOut(listed.length, medoids.length, 'medoid');
  return {
    kind: 'table',
    title: 'Each row’s distance to each medoid',
    caption: `A row joins the nearest; a tie goes to the earlier medoid.${scope.note}${omissions}`,
    header: ['Row', ...listed.map((row) => `To ${run.plane.tag(row)}`), 'Joins', 'Distance'],
    lines: [...lines, ...closingLines(scope, least, cost, listed.length + 1)],
  };
}

/** What medoids give on the rows that a step's cost covers. */
export async function measure(lab: RemoteLab, run: Run, at: number, title: string) {
  const { medoids } = run.steps[at];
  const assignment = await assign(lab, run, medoids);
  const scope = scopeOf(run, at, assignment);
  const cost = run.steps[at].cost ?? assignment.cost;
  return {
    assignment,
    scope,
    cost,
    formulas: [costFormula(scope, assignment, cost)],
    panels: [gathered(run, title, medoids, assignment.labels, { focus: scope.focus })],
    working: [await medoidDistances(lab, run, scope, medoids, { ...assignment, cost })],
  };
}

/** Compares an assignment with the one before it. */
export function changeSince(before: Pick<Assignment, 'labels' | 'cost'>, labels: Int32Array, cost: number): string {
  const moved = labels.filter((label, row) => label !== before.labels[row]).length;
  const rows = moved === 0 ? 'No row changes' : `${plural(moved, 'row changes', 'rows change')}`;
  return agree(before.cost, cost)
    ? `${rows} cluster and the cost stays at ${figure(cost)}, so this search has settled.`
    : `${rows} cluster, and the cost goes from ${figure(before.cost)} to ${figure(cost)}.`;
}

export const tellAssign: Teller = async (lab, run, { at }) => {
  const { assignment, scope, cost, ...shown } = await measure(lab, run, at, 'Each row joins its nearest medoid');
  const previous = run.steps[at - 1]?.kind === 'update' && earlierSteps(run, at).find(({ kind }) => kind === 'assign');
  if (!previous) {
    const text = `Each row joins its nearest medoid. Those distances add up to the cost, ${figure(cost)}: the lower it is, the tighter the clusters.`;
    return {
      title: run.steps[at].text ? `Assign ${run.steps[at].text}` : 'Assign the rows',
      text: text + scope.note,
      ...shown,
    };
  }
  const { labels } = await assign(lab, run, previous.medoids);
  const change = changeSince({ labels, cost: previous.cost ?? cost }, assignment.labels, cost);
  return {
    title: 'Assign the rows again',
    text: `Each row joins its nearest medoid. ${change}${scope.note}`,
    ...shown,
  };
};
