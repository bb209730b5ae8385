import type { Column } from 'medoidlab';
import { cellText } from 'medoidlab/table/cell-text';
import { rowName } from 'medoidlab/table/row-name';
import type { Result } from '../state/project.ts';
import { ClusterLabel } from '../ui/cluster-label.tsx';
import { plural } from '../ui/format.ts';
import { medoidTitle } from './describe-map.ts';

const MOST_VALUES = 8;

/** A row's name, cluster and values. The `leading` columns come first. */
export function RowTip({ result, row, leading }: { result: Result; row: number; leading: Column[] }) {
  const { table, clustering } = result;
  const cluster = clustering.labels[row];
  const withRole = (wanted: Column['role']) => table.columns.filter(({ role }) => role === wanted);
  const columns = [...new Set([...leading, ...withRole('truth'), ...withRole('feature')])];
  return (
    <div class="row-tip">
      <strong>{rowName(table, row)}</strong>
      <div class="row">
        <ClusterLabel cluster={cluster} />
        {clustering.medoids[cluster] === row && <span class="badge">{medoidTitle(result)}</span>}
      </div>
      <dl>
        {columns.slice(0, MOST_VALUES).map((column) => (
          <div key={column.name}>
            <dt>{column.name}</dt>
            <dd>{cellText(column, row) || '–'}</dd>
          </div>
        ))}
      </dl>
      {columns.length > MOST_VALUES && <p class="hint">and {plural(columns.length - MOST_VALUES, 'more column')}</p>}
    </div>
  );
}
