/** The steps of k-means, whose centres are not rows. */
import type { Table } from 'medoidlab';
import type { RemoteLab } from '../../engine/tasks.ts';
import { total } from '../../ui/total.ts';
import { capital } from '../../ui/words.ts';
import { agree, bracketed, figure, leftOut, operand, series, tex } from '../figures.ts';
import { asClusters, middles, picture, pointOf } from '../pictures.ts';
import { MOST_COLUMNS, MOST_LINES, positionOf, type Run } from '../run.ts';
import { earlierSteps } from '../scenes.ts';
import type { Hub, Point, Working } from '../slide.ts';
import { changeSince, closingLines } from './assign.ts';
import type { Teller } from './teller.ts';

const AS_SCALED = { scale: 'none', distance: 'euclidean' } as const;

/** The scaled rows with the centres added below, so that the engine can measure to a centre as it does to a row. */
async function assignToCentres(lab: RemoteLab, { scaled, clustering, table }: Run, centres: number[]) {
  const [kept, width] = [scaled.rows.length, scaled.columns.length];
  const added = Array.from({ length: centres.length / width }, (_, slot) => kept + slot);
  const columns = scaled.columns.map(({ name, values }, column) => {
    const extended = new Float64Array(kept + added.length);
    extended.set(values);
    for (const [slot, row] of added.entries()) extended[row] = centres[slot * width + column];
    const weight = clustering.fit?.columns[column].weight;
    return { name, type: 'numeric', role: 'feature', values: extended, weight } as const;
  });
  const extended: Table = { rows: kept + added.length, columns };
  const nearest = await lab.assign(extended, AS_SCALED, added);
  const labels = new Int32Array(table.rows).fill(-1);
  // k-means is fitted to the complete rows. The others join only at the end.
  const complete = [...scaled.rows.keys()].filter((at) => columns.every(({ values }) => !Number.isNaN(values[at])));
  for (const position of complete) labels[scaled.rows[position]] = nearest.labels[position];
  const squares = complete.map((position) => nearest.distances[position] ** 2);
  return { labels, complete, squares, cost: total(squares), extended, added };
}

const followsAssignment = ({ steps }: Run, at: number) => steps[at].kind === 'move' && steps[at - 1].kind === 'assign';

/** The step whose clusters the centres of step `at` are the means of; none for the starting centres. */
function originOf(run: Run, at: number): number | undefined {
  const { kind } = run.steps[at];
  if (kind === 'start') return undefined;
  if (followsAssignment(run, at)) return at - 1;
  return kind === 'assign' ? originOf(run, at - 1) : at;
}

/** A centre is drawn in the middle of the rows that it is the mean of, which holds on a map too. */
async function centreHubs(lab: RemoteLab, run: Run, at: number): Promise<Hub[]> {
  const origin = originOf(run, at);
  const starts = earlierSteps(run, at + 1).find(({ kind }) => kind === 'start')?.medoids ?? [];
  const places: Iterable<[number, Point]> =
    origin === undefined
      ? starts.map((row) => pointOf(run.plane, row)).entries()
      : middles(run.plane, (await assignToCentres(lab, run, run.steps[origin].centres)).labels);
  return Array.from(places, ([slot, place]) => ({ ...place, kind: 'centre', cluster: run.clusterOf(slot), name: '' }));
}

export function centresTable({ scaled, clusterOf }: Run, centres: number[]): Working {
  const width = scaled.columns.length;
  const listed = scaled.columns.slice(0, MOST_COLUMNS);
  const k = centres.length / width;
  return {
    kind: 'table',
    title: 'The centres',
    caption: `In scaled units.${leftOut(listed.length, width, 'column')}${leftOut(MOST_LINES, k, 'centre')}`,
    header: ['Centre', ...listed.map(({ name }) => name)],
    lines: Array.from({ length: Math.min(k, MOST_LINES) }, (_, slot) => ({
      cells: [`Centre ${clusterOf(slot) + 1}`, ...centres.slice(slot * width, slot * width + listed.length)],
      cluster: clusterOf(slot),
    })),
  };
}

export async function measureCentres(lab: RemoteLab, run: Run, at: number, title: string) {
  const { centres } = run.steps[at];
  const hubs = await centreHubs(lab, run, at);
  const { labels, complete, squares, cost, extended, added } = await assignToCentres(lab, run, centres);
  const positions = complete.slice(0, MOST_LINES);
  const scope = { rows: positions.map((position) => run.scaled.rows[position]), count: complete.length };
  const gappy = complete.length < run.scaled.rows.length ? ' Rows with missing cells join at the end.' : '';
  const listed = added.slice(0, MOST_COLUMNS);
  const toCentres = await lab.distances(extended, AS_SCALED, positions, listed);
  const lines = scope.rows.map((row, index) => ({
    cells: [
      capital(run.name(row)),
      ...toCentres.subarray(index * listed.length, (index + 1) * listed.length),
      `Centre ${run.clusterOf(labels[row]) + 1}`,
      squares[index],
    ],
    cluster: run.clusterOf(labels[row]),
    best: labels[row] < listed.length ? labels[row] + 1 : undefined,
  }));
  const table: Working = {
    kind: 'table',
    title: 'Each row’s distance to each centre',
    caption: `A row joins the nearest.${gappy}${leftOut(lines.length, scope.count, 'row')}${leftOut(listed.length, added.length, 'centre')}`,
    header: ['Row', ...listed.map((_, slot) => `To centre ${run.clusterOf(slot) + 1}`), 'Joins', 'Distance squared'],
    lines: [...lines, ...closingLines(scope, squares.slice(0, MOST_LINES), cost, listed.length + 1)],
  };
  const terms = scope.rows.map((_, index) => `${tex(Math.sqrt(squares[index]))}^2`);
  return {
    labels,
    cost,
    formulas: [`\\text{cost} = ${series(terms, '+', lines.length === scope.count)} = ${tex(cost)}`],
    panels: [picture(run, title, { labels: asClusters(run, labels), hubs, spokes: true })],
    working: [table, centresTable(run, centres)],
  };
}

const tellAssignToCentres: Teller = async (lab, run, { at }) => {
  const { labels, cost, ...shown } = await measureCentres(lab, run, at, 'Each row joins its nearest centre');
  const previous = earlierSteps(run, at).find(({ kind }) => kind === 'assign');
  const before = previous && (await assignToCentres(lab, run, previous.centres));
  const change = before
    ? changeSince(before, labels, cost)
    : `The cost, ${figure(cost)}, is the sum of the squares of those distances.`;
  const settled = before?.labels.every((label, row) => label === labels[row]) && !agree(before.cost, cost);
  return {
    title: `Assign the rows${before ? ' again' : ''}`,
    text: `Each row joins its nearest centre. ${change}${settled ? ' The centres are already the means, so they have settled.' : ''}`,
    ...shown,
  };
};

const tellMoveCentres: Teller = async (lab, run, { at }) => {
  const { centres } = run.steps[at];
  const { labels } = await assignToCentres(lab, run, run.steps[at - 1].centres);
  const [from, hubs] = [await centreHubs(lab, run, at - 1), await centreHubs(lab, run, at)];
  const { rows, columns } = run.scaled;
  const members = rows.filter((row) => labels[row] === 0);
  const terms = Array.from(members.subarray(0, MOST_LINES), (row) =>
    operand(columns[0].values[positionOf(run.scaled, row)]),
  );
  const sum = series(terms, '+', terms.length === members.length);
  const arrows = hubs.flatMap((hub) =>
    from.filter(({ cluster }) => cluster === hub.cluster).map((old): [Point, Point] => [old, hub]),
  );
  return {
    title: 'Move the centres',
    text: `Each centre moves to the mean of its rows, one column at a time. The formula shows “${columns[0].name}” for centre ${run.clusterOf(0) + 1}, whose rows are not faded.`,
    formulas: [`\\text{mean} = ${bracketed(sum)} \\div ${tex(members.length)} = ${tex(centres[0])}`],
    panels: [
      picture(run, 'Each centre moves to the mean', {
        labels: asClusters(run, labels),
        hubs,
        arrows,
        spokes: true,
        focus: (row) => labels[row] === 0,
      }),
    ],
    working: [centresTable(run, centres)],
  };
};

const tellTransfers: Teller = async (lab, run, { at }) => {
  const { cost, formulas, panels, working } = await measureCentres(lab, run, at, 'After the last adjustments');
  const text = `${run.steps[at].text}. The cost is now ${figure(cost)}.`;
  return { title: 'Polish the best attempt', text, formulas, panels, working };
};

export const tellCentres: Teller = (lab, run, scene) => {
  if (scene.kind === 'assign') return tellAssignToCentres(lab, run, scene);
  return (followsAssignment(run, scene.at) ? tellMoveCentres : tellTransfers)(lab, run, scene);
};
