import { cellText } from 'medoidlab/table/cell-text';
import { rowName } from 'medoidlab/table/row-name';
import { clusterName } from '../../state/names.ts';
import { DataTable } from '../../ui/data-table.tsx';
import { formatCount } from '../../ui/format.ts';
import type { ViewProps } from '../views.ts';
import { MOST_COLUMNS } from './report-data.tsx';

const SIDE_BY_SIDE = 5;
const MOST_CLUSTERS = 50;

interface Line {
  title: string;
  cell(cluster: number): string;
}

/** Paper cannot scroll sideways, so the table's columns run down the page, a few clusters at a time. */
export function ReportMedoids({ result: { table, clustering } }: ViewProps) {
  const { medoids, sizes } = clustering;
  const features = table.columns.filter(({ role }) => role === 'feature').slice(0, MOST_COLUMNS);
  const lines: Line[] = [
    { title: 'Size', cell: (cluster) => formatCount(sizes[cluster]) },
    { title: 'Medoid', cell: (cluster) => rowName(table, medoids[cluster]) },
    ...features.map((column) => ({
      title: column.name,
      cell: (cluster: number) => cellText(column, medoids[cluster]),
    })),
  ];
  const listed = [...medoids.keys()].slice(0, MOST_CLUSTERS);
  const cut = medoids.length > MOST_CLUSTERS ? ` The ${MOST_CLUSTERS} largest clusters are listed.` : '';
  return listed
    .filter((cluster) => cluster % SIDE_BY_SIDE === 0)
    .map((first) => (
      <DataTable
        key={first}
        class="report-medoids"
        title={first === 0 ? 'Medoids' : `Medoids, from cluster ${first + 1}`}
        caption={first === 0 && `The most central row of each cluster.${cut}`}
        rows={lines}
        columns={[
          { title: 'Column', value: ({ title }) => title },
          ...listed
            .slice(first, first + SIDE_BY_SIDE)
            .map((cluster) => ({ title: clusterName(cluster), value: ({ cell }: Line) => cell(cluster) })),
        ]}
      />
    ));
}
