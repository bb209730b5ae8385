import './data.css';
import { useMemo, useState } from 'preact/hooks';
import { useEngine } from '../../engine/use-engine.ts';
import { DownloadClusters } from '../../share/download-clusters.tsx';
import { clusterNames } from '../../state/names.ts';
import type { Result } from '../../state/project.ts';
import { rowsWhere, selection } from '../../state/selection.ts';
import { View } from '../../ui/card.tsx';
import { SelectField } from '../../ui/fields.tsx';
import { formatCount } from '../../ui/format.ts';
import { JobStatus } from '../../ui/progress.tsx';
import type { ViewProps } from '../views.ts';
import { gridFields } from './fields.tsx';
import { Grid, type Sort } from './grid.tsx';
import { SelectionBar } from './selection-bar.tsx';

/** Browsers cannot scroll an element much taller than this many rows. */
const PAGE_ROWS = 250_000;

/** `all`, `selected`, `medoids` or a label. */
function filterOf(name: string, { labels, medoids }: Result['clustering'], mask: Uint8Array | null) {
  if (mask) return (row: number) => mask[row] === 1;
  if (name === 'medoids') return (row: number) => medoids[labels[row]] === row;
  const label = Number(name);
  return name === 'all' ? () => true : (row: number) => labels[row] === label;
}

function pageOptions(rows: number) {
  return Array.from({ length: Math.ceil(rows / PAGE_ROWS) }, (_, page) => ({
    name: String(page),
    title: `${formatCount(page * PAGE_ROWS + 1)} to ${formatCount(Math.min(rows, (page + 1) * PAGE_ROWS))}`,
  }));
}

export function RowsView({ result }: ViewProps) {
  return (
    <View
      title="Rows and their clusters"
      lead="Click a row to select it here and in every chart. Click a heading to sort."
      actions={<DownloadClusters result={result} />}
    >
      {/* Sorting and column widths belong to one reading of one file. */}
      <Rows key={result.reading} result={result} />
    </View>
  );
}

function Rows({ result }: ViewProps) {
  const { table, clustering } = result;
  const [wantedFilter, setFilter] = useState('all');
  const [wantedPage, setPage] = useState(Math.floor((selection.peek().rows[0] ?? 0) / PAGE_ROWS));
  const [sort, setSort] = useState<Sort | null>(null);
  const [target] = useState(selection.peek().rows.at(0));
  const fields = useMemo(() => gridFields(result), [result]);

  const filters = [
    { name: 'all', title: 'All rows' },
    { name: 'selected', title: 'Selected rows' },
    { name: 'medoids', title: 'Medoids' },
    ...clusterNames.value.map((title, cluster) => ({ name: String(cluster), title })),
    { name: '-1', title: 'Rows left out' },
  ];
  const filter = filters.some(({ name }) => name === wantedFilter) ? wantedFilter : 'all';
  const mask = filter === 'selected' ? selection.value.mask : null;

  const values = sort && fields[sort.field].values;
  const sorting = useEngine(values ? (lab) => lab.sortRows(values, sort.descending) : null, [values, sort]);
  const order = sorting.value;
  const rows = useMemo(() => {
    const keep = filterOf(filter, clustering, mask);
    return order ? order.filter(keep) : rowsWhere(table.rows, keep);
  }, [order, filter, clustering, mask]);

  const pages = pageOptions(rows.length);
  const page = wantedPage < pages.length ? wantedPage : 0;
  const cycleSort = (field: number) =>
    setSort(
      sort?.field !== field ? { field, descending: false } : sort.descending ? null : { field, descending: true },
    );

  return (
    <div class="card rows-card">
      <div class="row">
        <SelectField label="Show" hideLabel value={filter} options={filters} onChange={setFilter} />
        {pages.length > 1 && (
          <SelectField
            label="Part"
            hideLabel
            value={String(page)}
            options={pages}
            onChange={(name) => setPage(Number(name))}
          />
        )}
        <JobStatus job={sorting} label="Sorting" />
        <SelectionBar result={result} shown={rows.length} />
      </div>
      <Grid
        rows={rows.subarray(page * PAGE_ROWS, (page + 1) * PAGE_ROWS)}
        lastRow={table.rows}
        fields={fields}
        sort={sort}
        onSort={cycleSort}
        target={target}
      />
    </div>
  );
}
