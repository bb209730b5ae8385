/** A traced run, with all that its steps are told from. */
import type { Clustering, Hooks, Method, ScaledTable, Settings, Step, Table } from 'medoidlab';
import { nameColumn, rowName } from 'medoidlab/table/row-name';
import type { RemoteLab } from '../engine/tasks.ts';
import { formatCount } from '../ui/format.ts';
import type { Plane } from './slide.ts';

/** The most rows and columns of numbers that a table of working lists. */
export const MOST_LINES = 200;
export const MOST_COLUMNS = 30;

const MOST_DRAWN = 1000;
const PLAIN_WORD = /^[A-Za-z][A-Za-z0-9]*$/;
const FEW_ROWS = 12;

export interface Run {
  table: Table;
  clustering: Clustering;
  method: Pick<Method, 'name' | 'family'>;
  steps: Step[];
  omittedSteps: number;
  scaled: ScaledTable;
  plane: Plane;
  /** A sentence to append where candidates for medoid are listed; empty if every row is one. */
  barred: string;
  /** A row as a sentence names it. */
  name(row: number): string;
  /** A row as a formula names it: letters and digits, and nothing else. */
  symbol(row: number): string;
  /** The cluster that the run's nth medoid or centre ends as, so that colours hold from the first step to the result. */
  clusterOf(slot: number): number;
  clusterName(cluster: number): string;
}

export const positionOf = ({ rows }: ScaledTable, row: number): number =>
  rows[row] === row ? row : rows.lastIndexOf(row, row);

export const scaledRow = ({ scaled }: Run, row: number): number[] => {
  const position = positionOf(scaled, row);
  return scaled.columns.map(({ values }) => values[position]);
};

export const firstRows = ({ scaled }: Run, count = MOST_LINES): number[] => Array.from(scaled.rows.subarray(0, count));

/** Rows called A, B, C, or a few called Leeds and York, keep those names in formulas. Any others go by their numbers. */
function naming(table: Table) {
  const names = table.rows <= MOST_LINES ? Array.from({ length: table.rows }, (_, row) => rowName(table, row)) : [''];
  const longest = table.rows <= FEW_ROWS ? 10 : 3;
  if (names.every((name) => PLAIN_WORD.test(name) && name.length <= longest)) {
    const name = (row: number) => names[row];
    return { name, tag: name, symbol: (row: number) => `\\mathrm{${names[row]}}` };
  }
  const tag = (row: number) => String(row + 1);
  const name = (row: number) => {
    const label = nameColumn(table) ? rowName(table, row).replace(` (row ${row + 1})`, '') : `Row ${row + 1}`;
    return label === `Row ${row + 1}` ? `row ${row + 1}` : `row ${row + 1} (${label})`;
  };
  return { name, tag, symbol: tag };
}

/** One or two plain columns are drawn as they are; anything else needs a map. */
async function place(lab: RemoteLab, table: Table, { fit, settings }: Clustering, scaled: ScaledTable, hooks?: Hooks) {
  const { columns } = scaled;
  const plain = columns.length <= 2 && fit?.columns.every(({ kind }) => kind === 'quantity');
  if (!plain || columns.some(({ values }) => values.some(Number.isNaN))) {
    const { x, y, kind } = await lab.project(table, settings, {}, hooks);
    return { x, y, caption: `A flat map (${kind.toUpperCase()}), so distances on it are approximate.` };
  }
  const [x, y] = [0, 1].map((axis) => {
    const positions = new Float64Array(table.rows);
    for (const [position, value] of columns[axis]?.values.entries() ?? []) positions[scaled.rows[position]] = value;
    return positions;
  });
  const unscaled = fit?.columns.every(({ offset, divisor, knots }) => offset === 0 && divisor === 1 && !knots.length);
  const title = (axis: number) => (columns[axis] ? `${columns[axis].name}${unscaled ? '' : ', scaled'}` : '');
  return { x, y, axes: [title(0), title(1)] as [string, string] };
}

/** A method may sort its medoids at the very end, so the order is taken from the first step that has them all. */
function finalNumbers({ medoids, tieOrder, trace }: Clustering): number[] {
  const isFinal = (step: Step) =>
    step.medoids.length === medoids.length && step.medoids.every((row) => medoids.includes(row));
  const settled = trace?.steps.find(isFinal);
  return settled && settled.centres.length === 0 ? settled.medoids.map((row) => medoids.indexOf(row)) : tieOrder;
}

export async function traceRun(lab: RemoteLab, table: Table, settings: Settings, hooks?: Hooks): Promise<Run> {
  const clustering = await lab.cluster(table, { ...settings, trace: true }, hooks);
  const scaled = await lab.scale(table, clustering.settings, hooks);
  const placed = await place(lab, table, clustering, scaled, hooks);
  const { methods } = await lab.catalogue();
  const { tag, ...names } = naming(table);

  const numbers = finalNumbers(clustering);
  const kept = scaled.rows.length;
  const drawn = Math.min(kept, MOST_DRAWN);
  const rows = Array.from({ length: drawn }, (_, index) => scaled.rows[Math.floor((index * kept) / drawn)]);
  const thinned = drawn < kept ? ` Only ${formatCount(drawn)} of the ${formatCount(kept)} rows are drawn.` : '';
  const bars =
    clustering.settings.medoids === 'fullest' && scaled.columns.some(({ values }) => values.includes(Number.NaN));
  return {
    table,
    clustering,
    method: methods.filter(({ name }) => name === clustering.settings.method)[0],
    steps: clustering.trace?.steps ?? [],
    omittedSteps: clustering.trace?.omittedSteps ?? 0,
    scaled,
    plane: { ...placed, rows, tag, caption: `${placed.caption ?? ''}${thinned}`.trim() },
    barred: bars ? ' A row with more missing cells than the median row may not be a medoid.' : '',
    ...names,
    clusterOf: (slot) => numbers[slot],
    clusterName: (cluster) => `Cluster ${cluster + 1}`,
  };
}
