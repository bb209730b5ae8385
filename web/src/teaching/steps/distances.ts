import type { Catalogue, Distance, FittedColumn } from 'medoidlab';
import type { RemoteLab } from '../../engine/tasks.ts';
import { total } from '../../ui/total.ts';
import { capital } from '../../ui/words.ts';
import { bracketed, leftOut, operand, root, series, squaredGap, tex } from '../figures.ts';
import { picture, pointOf } from '../pictures.ts';
import { firstRows, MOST_COLUMNS, MOST_LINES, type Run, scaledRow } from '../run.ts';
import type { Working } from '../slide.ts';
import { sourceColumn, workingCell } from './scale.ts';
import type { Teller } from './teller.ts';

const rules: Record<Distance, string> = {
  gower: 'Gower’s distance scores each column from 0, the same, to 1, as different as can be, and takes the mean.',
  matching: 'The matching distance is the share of columns in which two rows differ.',
  euclidean: 'The Euclidean distance squares the difference in each column, adds them up and takes the root.',
  manhattan: 'The Manhattan distance adds up the differences in all the columns.',
  chebyshev: 'The Chebyshev distance is the largest difference in any one column.',
  canberra: 'The Canberra distance divides each difference by the size of the two values, and adds them up.',
};

/** One column's part in the distance between two rows. `term` is null where it cannot compare them. */
interface Comparison {
  column: FittedColumn;
  cells: (string | number)[];
  term: string | null;
}

function numericTerm(distance: Distance, x: number, y: number): string {
  if (distance === 'euclidean') return squaredGap(x, y);
  const gap = `{\\lvert ${tex(x)} - ${operand(y)} \\rvert}`;
  if (distance !== 'canberra') return gap;
  const size = `\\lvert ${tex(x)} \\rvert + \\lvert ${tex(y)} \\rvert`;
  return x === y ? '0' : `\\dfrac{${gap}}{${size}}`;
}

function compare(run: Run, pair: number[]): Comparison[] {
  const { fit, settings } = run.clustering;
  const scaled = pair.map((row) => scaledRow(run, row));
  return (fit?.columns ?? []).map((column, index) => {
    const source = sourceColumn(run, column);
    const numeric = column.kind === 'quantity';
    const [x, y] = numeric ? scaled.map((cells) => cells[index]) : pair.map((row) => source.values[row]);
    const comparable = !Number.isNaN(x + y) && (column.kind !== 'presence' || x + y > 0);
    const term = numeric ? numericTerm(settings.distance, x, y) : String(Number(x !== y));
    return {
      column,
      cells: numeric ? [x, y] : [workingCell(source, x), workingCell(source, y)],
      term: comparable ? `${column.weight === 1 ? '' : `${tex(column.weight)} \\times `}${term}` : null,
    };
  });
}

const termsOf = (comparisons: Comparison[]) => comparisons.flatMap(({ term }) => term ?? []);
const weightOf = (comparisons: Comparison[]) => total(comparisons.map(({ column }) => column.weight));
const sharedWeight = (comparisons: Comparison[]) => weightOf(comparisons.filter(({ term }) => term !== null));

/** With missing cells, a sum over the shared columns stands for all of them. */
function scaledUp(comparisons: Comparison[]): string {
  const sum = series(termsOf(comparisons));
  const [shared, whole] = [sharedWeight(comparisons), weightOf(comparisons)];
  return shared === whole ? sum : `\\dfrac{${tex(whole)}}{${tex(shared)}} \\times ${bracketed(sum)}`;
}

/** Written without tall roots and fractions, so that it can break across lines. */
function expression(distance: Distance, all: Comparison[]): string {
  if (distance === 'gower' || distance === 'matching')
    return `${bracketed(series(termsOf(all)))} \\div ${tex(sharedWeight(all))}`;
  const numbers = all.filter(({ column }) => column.kind === 'quantity');
  const categories = all.filter(({ column }) => column.kind !== 'quantity');
  let numeric = distance === 'chebyshev' ? `\\max${bracketed(series(termsOf(numbers), ','))}` : scaledUp(numbers);
  if (distance === 'euclidean') numeric = numbers.length === 1 ? `\\sqrt{${numeric}}` : root(numeric);
  const parts = [termsOf(numbers).length > 0 && numeric, termsOf(categories).length > 0 && scaledUp(categories)];
  return parts.filter(Boolean).join(' + ');
}

/** The distance between two rows, worked in full. */
export async function workDistance(lab: RemoteLab, run: Run, a: number, b: number) {
  const [distance] = await lab.distances(run.table, run.clustering.settings, [a], [b]);
  const all = compare(run, [a, b]);
  const worked = termsOf(all).length > 0 ? ` = ${expression(run.clustering.settings.distance, all)}` : '';
  const categories = all.some(({ column }) => column.kind !== 'quantity');
  const notes = [
    all.some(({ column }) => column.kind === 'quantity') && 'Numbers are as the method uses them.',
    categories && 'A category counts 0 if it matches and 1 if not.',
    all.some(({ term }) => term === null) &&
      'A column is skipped if a cell is missing, or if both lack a trait that counts only when present.',
  ];
  const table: Working = {
    kind: 'table',
    title: 'The two rows, column by column',
    caption: notes.filter(Boolean).join(' ') + leftOut(MOST_LINES, all.length, 'column'),
    header: ['Column', capital(run.name(a)), capital(run.name(b))],
    lines: all.slice(0, MOST_LINES).map(({ column, cells }) => ({ cells: [column.name, ...cells] })),
  };
  return { distance, table, formula: `{d(${run.symbol(a)}, ${run.symbol(b)})}${worked} = ${tex(distance)}` };
}

/** For each of `rows`, its distances to `others`. */
export async function distanceRows(lab: RemoteLab, run: Run, rows: number[], others: number[]): Promise<number[][]> {
  const flat = await lab.distances(run.table, run.clustering.settings, rows, others);
  return rows.map((_, index) => Array.from(flat.subarray(index * others.length, (index + 1) * others.length)));
}

function measuredBy({ clustering: { fit, settings } }: Run, { distances, scales }: Catalogue): string {
  if (!fit) return 'As the file gives them.';
  const [distance, scale] = [
    distances.find(({ name }) => name === settings.distance),
    scales.find(({ name }) => name === settings.scale),
  ];
  const scaling =
    ['gower', 'matching'].includes(settings.distance) && settings.scale !== 'rank' ? '' : ` Scaling: ${scale?.title}.`;
  return `Distance: ${distance?.title}.${scaling}`;
}

export async function distanceMatrix(lab: RemoteLab, run: Run): Promise<Working> {
  const rows = firstRows(run, MOST_COLUMNS);
  const distances = await distanceRows(lab, run, rows, rows);
  return {
    kind: 'table',
    title: 'Distances between rows',
    caption: `${measuredBy(run, await lab.catalogue())}${leftOut(rows.length, run.scaled.rows.length, 'row')}`,
    header: ['Row', ...rows.map(run.plane.tag)],
    lines: rows.map((row, index) => ({ cells: [capital(run.name(row)), ...distances[index]] })),
  };
}

export const tellDistances: Teller = async (lab, run) => {
  const [a, b = a] = firstRows(run, 2);
  const { formula, table } = await workDistance(lab, run, a, b);
  const { fit } = run.clustering;
  const mixed = fit?.columns.some(({ kind }) => kind === 'category') && !['gower', 'matching'].includes(fit.distance);
  const rule = fit ? `${rules[fit.distance]}${mixed ? ' Each category that differs then adds 1.' : ''}` : '';
  const matrix = await distanceMatrix(lab, run);
  return {
    title: 'Measure the distances',
    text: `${rule || 'The file gives the distances.'} Here is the distance from ${run.name(a)} to ${run.name(b)}.`,
    formulas: [formula],
    panels: [picture(run, 'Two rows', { ringed: [a, b], arrows: [[pointOf(run.plane, a), pointOf(run.plane, b)]] })],
    working: fit ? [table, matrix] : [matrix],
  };
};
