import { cellText } from 'medoidlab/table/cell-text';
import type { ComponentChildren } from 'preact';
import type { Result } from '../../state/project.ts';
import { ClusterLabel } from '../../ui/cluster-label.tsx';
import { formatFixed } from '../../ui/format.ts';

/** A column of the grid. */
export interface GridField {
  title: string;
  /** In characters. */
  width: number;
  numeric?: boolean;
  /** Not used in the clustering. */
  aside?: boolean;
  /** What to sort by. */
  values?: Float64Array | Int32Array;
  cell(row: number): ComponentChildren;
}

const ROWS_TO_MEASURE = 40;
const MOST_PADDING = 4;

const decimalsOf = (text: string) => text.split('.')[1]?.length ?? 0;

/** Adds zeros so that points line up. Nothing is ever rounded. */
const padded = (text: string, decimals: number) =>
  decimalsOf(text) < decimals && /^-?[\d.]+$/.test(text) ? Number(text).toFixed(decimals) : text;

export function gridFields({ table, clustering }: Result): GridField[] {
  const { labels, distances, medoids } = clustering;
  const sample = Array.from({ length: Math.min(table.rows, ROWS_TO_MEASURE) }, (_, row) => row);
  const typical = clustering.cost / table.rows || 1;
  const places = Math.min(Math.max(2 - Math.floor(Math.log10(typical)), 2), 8);
  const cluster: GridField = {
    title: 'Cluster',
    width: 17,
    values: labels,
    cell: (row) => (
      <>
        <ClusterLabel cluster={labels[row]} /> {medoids[labels[row]] === row && <span class="badge">medoid</span>}
      </>
    ),
  };
  const distance: GridField = {
    title: 'Distance',
    width: 8,
    numeric: true,
    values: distances,
    cell: (row) => formatFixed(distances[row], places),
  };
  const columns = table.columns.map((column): GridField => {
    const texts = sample.map((row) => cellText(column, row));
    const measured = column.type === 'numeric' && column.role !== 'id';
    const decimals = measured ? Math.min(MOST_PADDING, Math.max(...texts.map(decimalsOf))) : 0;
    const longest = Math.max(0.9 * column.name.length + 1, ...texts.map((text) => padded(text, decimals).length + 1));
    return {
      title: column.name,
      width: Math.min(Math.max(longest, 6), 32),
      numeric: column.type === 'numeric',
      aside: column.role !== 'feature',
      values: column.type === 'text' ? undefined : column.values,
      cell: (row) => padded(cellText(column, row), decimals) || <span class="muted">–</span>,
    };
  });
  return [cluster, distance, ...columns];
}
