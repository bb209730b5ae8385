import type { Step, Tree } from 'medoidlab';
import type { RemoteLab } from '../../engine/tasks.ts';
import { formatCount, plural } from '../../ui/format.ts';
import { capital } from '../../ui/words.ts';
import { figure, leastAt, leftOut, tex } from '../figures.ts';
import { type Groups, groupsOf } from '../groups.ts';
import { linkageRules } from '../linkage-rules.ts';
import { middles, picture, pointOf } from '../pictures.ts';
import { MOST_COLUMNS, type Run } from '../run.ts';
import type { GrowingTree, Hub, Working } from '../slide.ts';
import { distanceRows } from './distances.ts';
import type { Teller } from './teller.ts';

const MOST_NAMED_MEMBERS = 5;

export function treePanels(run: Run, made: number, labels: Int32Array): GrowingTree[] {
  const { tree } = run.clustering;
  if (!tree) return [];
  return [{ kind: 'tree', title: 'The dendrogram', tree, made, labels, tag: run.plane.tag }];
}

/** Names the group that holds a row: by its members, if they are few. */
export function groupNamer(run: Run, { sizeOf, together }: Groups) {
  return (row: number): string => {
    if (sizeOf(row) === 1) return run.name(row);
    if (sizeOf(row) > MOST_NAMED_MEMBERS) return `{${run.name(row)} and ${formatCount(sizeOf(row) - 1)} more}`;
    const members = run.scaled.rows.filter((other) => together(row, other));
    return `{${Array.from(members, run.plane.tag).join(', ')}}`;
  };
}

/** The distance between two clusters, as the latest merge that made either of them left it. */
function recorded(earlier: Step[], a: number, b: number): number | undefined {
  const step = earlier.findLast(({ entering }) => entering === a || entering === b);
  return step && (step.values[step.rows.indexOf(step.entering === a ? b : a)] ?? Number.NaN);
}

/** The whole matrix after a merge, as a textbook prints it, while it is small enough. */
async function matrixAfter(lab: RemoteLab, run: Run, at: number, nameOf: (row: number) => string): Promise<Working[]> {
  const { rows: others, entering } = run.steps[at];
  if (others.length >= MOST_COLUMNS) return [];
  const clusters = [...others, entering ?? 0].sort((a, b) => a - b);
  const made = run.steps.slice(0, at + 1);
  const matrix = (await distanceRows(lab, run, clusters, clusters)).map((line, row) =>
    line.map((direct, column) => (row === column ? 0 : (recorded(made, clusters[row], clusters[column]) ?? direct))),
  );
  if (matrix.flat().some(Number.isNaN)) return [];
  const names = clusters.map((row) => capital(nameOf(row)));
  const lines = matrix.map((cells, row) => ({ cells: [names[row], ...cells], marked: clusters[row] === entering }));
  const caption = 'The new cluster is marked. The least distance here is the next merge.';
  return [{ kind: 'table', title: 'Distances between the clusters', caption, header: ['Cluster', ...names], lines }];
}

function mergePanels(run: Run, tree: Tree, index: number, pair: number[]) {
  const [before, after] = [index, index + 1].map(groupsOf(run.clustering, tree));
  const labels = before.labels();
  const places = middles(run.plane, labels);
  const hubs = Array.from(places, ([cluster, place]): Hub => ({ ...place, kind: 'knot', cluster, name: '' }));
  const [from, to] = pair.map((row) => places.get(labels[row]) ?? pointOf(run.plane, row));
  const ringed = pair.filter((row) => before.sizeOf(row) === 1);
  const scatter = picture(run, 'The nearest two clusters', { labels, hubs, spokes: true, ringed });
  return {
    before,
    after,
    panels: [
      { ...scatter, arrows: [[from, to] as [typeof from, typeof to]] },
      ...treePanels(run, index + 1, after.labels()),
    ],
  };
}

export const tellMerge: Teller = async (lab, run, { at }) => {
  const tree = run.clustering.tree as Tree;
  const { rows: others, values, omittedRows, ...step } = run.steps[at];
  const [a, b, height] = [step.entering ?? 0, step.leaving ?? 0, step.cost ?? 0];
  const index = step.cluster ?? 0;
  const { before, after, panels } = mergePanels(run, tree, index, [a, b]);
  const { sizeOf } = before;
  const nameOf = groupNamer(run, before);
  const title = `Merge ${formatCount(index + 1)} of ${formatCount(tree.heights.length)}`;
  const left = plural(tree.heights.length - index, 'cluster');
  const text = `The nearest two are ${nameOf(a)} and ${nameOf(b)}, ${figure(height)} apart. They join, which leaves ${left}.`;
  const formulas = [`\\text{height} = ${tex(height)}`];
  if (others.length === 0) return { title, text, formulas, panels };

  const earlier = run.steps.slice(0, at);
  const direct = await distanceRows(lab, run, others, [a, b]);
  const olds = others.map((other, line) =>
    [a, b].map((side, column) => recorded(earlier, side, other) ?? direct[line][column]),
  );
  const nearest = leastAt(values.map((value, line) => (olds[line].some(Number.isNaN) ? Number.MAX_VALUE : value)));
  const [words, formula] = linkageRules[run.method.name];
  const [toA, toB, between, sizeA, sizeB, sizeC] = [
    ...olds[nearest],
    height,
    sizeOf(a),
    sizeOf(b),
    sizeOf(others[nearest]),
  ].map(tex);
  const worked = olds[nearest].some(Number.isNaN)
    ? ''
    : ` = ${formula({ a: toA, b: toB, between, sizeA, sizeB, sizeC })}`;
  const table: Working = {
    kind: 'table',
    title: 'Updated distances',
    caption: `The two that join are of sizes ${formatCount(sizeOf(a))} and ${formatCount(sizeOf(b))}, and ${figure(height)} apart.${leftOut(others.length, others.length + omittedRows, 'other cluster')}`,
    header: ['Other cluster', 'Rows', `To ${nameOf(a)}`, `To ${nameOf(b)}`, 'To the new cluster'],
    lines: others.map((other, line) => ({
      cells: [capital(nameOf(other)), sizeOf(other), ...olds[line], values[line]],
      marked: line === nearest,
    })),
  };
  return {
    title,
    text: `${text} The new cluster’s distance to ${nameOf(others[nearest])}, as to any other, ${words}.`,
    formulas: [...formulas, `\\text{new distance}${worked} = ${tex(values[nearest])}`],
    panels,
    working: [table, ...(await matrixAfter(lab, run, at, groupNamer(run, after)))],
  };
};
