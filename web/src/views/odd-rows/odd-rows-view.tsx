import './odd-rows.css';
import type { BorderRow, OddRows, Outlier, Table } from 'medoidlab';
import { rowName } from 'medoidlab/table/row-name';
import { useEngine } from '../../engine/use-engine.ts';
import { clusterColumn, sampledText } from '../../explain/parts.tsx';
import { RowInspector } from '../../explain/row-inspector.tsx';
import { isSelected, selectRows } from '../../state/selection.ts';
import { Button } from '../../ui/button.tsx';
import { Card, View } from '../../ui/card.tsx';
import { DataTable, type TableColumn } from '../../ui/data-table.tsx';
import { formatCount, formatFixed, formatNumber, plural } from '../../ui/format.ts';
import { Notice } from '../../ui/notice.tsx';
import { JobStatus } from '../../ui/progress.tsx';
import type { ViewProps } from '../views.ts';

const MOST_LISTED = 200;

interface ListProps<Item> {
  title: string;
  /** Completes "3 rows …" and "No rows …". */
  meaning: string;
  table: Table;
  items: Item[];
  count: number;
  columns: TableColumn<Item>[];
}

function List<Item extends BorderRow | Outlier>({ title, meaning, table, items, count, columns }: ListProps<Item>) {
  if (count === 0) return <Card title={title} caption={`No rows ${meaning}.`} />;
  const listed = items.slice(0, MOST_LISTED);
  const cut = listed.length < count ? ` The ${formatCount(listed.length)} most extreme are listed.` : '';
  const name: TableColumn<Item> = {
    title: 'Row',
    value: ({ row }) => rowName(table, row),
    render: ({ row }) => (
      <button type="button" class="link-button" onClick={() => selectRows([row])}>
        {rowName(table, row)}
      </button>
    ),
  };
  return (
    <DataTable
      title={title}
      caption={`${plural(count, 'row')} ${meaning}.${cut}`}
      rows={listed}
      marked={({ row }) => isSelected(row)}
      columns={[name, clusterColumn<Item>('Cluster', ({ cluster }) => cluster), ...columns]}
    >
      <div>
        <Button small onClick={() => selectRows(listed.map(({ row }) => row))}>
          Select the listed rows
        </Button>
      </div>
    </DataTable>
  );
}

function Lists({ table, odd }: { table: Table; odd: OddRows }) {
  return (
    <div class="odd-rows">
      <List
        title="On a border"
        meaning="with a silhouette below 0.1: about as close to another cluster, or closer"
        table={table}
        items={odd.border}
        count={odd.borderCount}
        columns={[
          clusterColumn<BorderRow>('Neighbour', ({ neighbour }) => neighbour),
          {
            title: 'Silhouette',
            value: ({ silhouette }) => silhouette,
            render: ({ silhouette }) => formatFixed(silhouette),
          },
        ]}
      />
      <List
        title="Outliers"
        meaning="far from the centre: beyond a fence set three interquartile ranges above the cluster's upper quartile"
        table={table}
        items={odd.outliers}
        count={odd.outlierCount}
        columns={[
          { title: 'Distance', value: ({ distance }) => distance, render: ({ distance }) => formatNumber(distance, 3) },
          { title: 'Fence', value: ({ fence }) => fence, render: ({ fence }) => formatNumber(fence, 3) },
        ]}
      />
    </div>
  );
}

export function OddRowsView({ result }: ViewProps) {
  const { table, clustering, scores } = result;
  const { labels, distances, sizes, medoids } = clustering;
  const job = useEngine((lab) => lab.oddRows({ labels, distances, sizes }, scores.silhouettes), [clustering, scores], {
    remember: 'odd-rows',
  });
  const odd = job.value;
  return (
    <View title="Odd rows" lead="Rows that fit two clusters, or none. Choose one to see why, column by column.">
      {scores.silhouettes?.sample && <Notice>{sampledText(scores.notes)}</Notice>}
      <JobStatus job={job} label="Looking for odd rows" />
      {odd && <Lists table={table} odd={odd} />}
      {odd && <RowInspector result={result} otherwise={(odd.border[0] ?? odd.outliers[0])?.row ?? medoids[0]} />}
    </View>
  );
}
