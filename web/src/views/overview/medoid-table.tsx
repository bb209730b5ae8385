import { cellText } from 'medoidlab/table/cell-text';
import { rowName } from 'medoidlab/table/row-name';
import { clusterColumn } from '../../explain/parts.tsx';
import { DataTable, type TableColumn } from '../../ui/data-table.tsx';
import type { ViewProps } from '../views.ts';

const MOST_COLUMNS = 30;

export function MedoidTable({ result: { table, clustering } }: ViewProps) {
  const features = table.columns.filter(({ role }) => role === 'feature').slice(0, MOST_COLUMNS);
  const columns: TableColumn<number>[] = [
    clusterColumn('Cluster', (_, cluster) => cluster),
    { title: 'Size', value: (_, cluster) => clustering.sizes[cluster] },
    { title: 'Medoid', value: (row) => rowName(table, row) },
    ...features.map((column) => ({
      title: column.name,
      numeric: column.type === 'numeric',
      value: (row: number) => cellText(column, row) || null,
    })),
  ];
  return (
    <DataTable
      title="Medoids"
      caption="The most central row of each cluster."
      rows={clustering.medoids}
      columns={columns}
    />
  );
}
