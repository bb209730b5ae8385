import { cellText } from 'medoidlab/table/cell-text';
import type { ComponentChildren } from 'preact';
import type { Result } from '../../state/project.ts';
import { ClusterLabel } from '../../ui/cluster-label.tsx';
import { formatNumber } from '../../ui/format.ts';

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

export function gridFields({ table, clustering }: Result): GridField[] {
  const { labels, distances, medoids } = clustering;
  const sample = Array.from({ length: Math.min(table.rows, ROWS_TO_MEASURE) }, (_, row) => row);
  const cluster: GridField = {
    title: 'Cluster',
    width: 20,
    values: labels,
    cell: (row) => (
      <>
        <ClusterLabel cluster={labels[row]} /> {medoids[labels[row]] === row && <span class="badge">medoid</span>}
      </>
    ),
  };
  const distance: GridField = {
    title: 'Distance',
    width: 10,
    numeric: true,
    values: distances,
    cell: (row) => formatNumber(distances[row], 4),
  };
  const columns = table.columns.map((column): GridField => {
    const longest = Math.max(column.name.length + 2, ...sample.map((row) => cellText(column, row).length));
    return {
      title: column.name,
      width: Math.min(Math.max(longest, 7), 32),
      numeric: column.type === 'numeric',
      aside: column.role !== 'feature',
      values: column.type === 'text' ? undefined : column.values,
      cell: (row) => cellText(column, row) || <span class="muted">–</span>,
    };
  });
  return [cluster, distance, ...columns];
}
