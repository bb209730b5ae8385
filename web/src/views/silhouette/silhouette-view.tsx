import './silhouette.css';
import type { Silhouettes } from 'medoidlab';
import { useMemo } from 'preact/hooks';
import { clusterColumn, sampledText, selectCluster } from '../../explain/parts.tsx';
import { RowInspector } from '../../explain/row-inspector.tsx';
import type { Result } from '../../state/project.ts';
import { View } from '../../ui/card.tsx';
import { ClusterLabel } from '../../ui/cluster-label.tsx';
import { DataTable } from '../../ui/data-table.tsx';
import { formatFixed } from '../../ui/format.ts';
import { Notice } from '../../ui/notice.tsx';
import type { ViewProps } from '../views.ts';
import { SilhouettePlot } from './silhouette-plot.tsx';

function ByCluster({ result: { clustering }, silhouettes }: { result: Result; silhouettes: Silhouettes }) {
  return (
    <DataTable
      title="Silhouette by cluster"
      caption="Choose a cluster to select its rows."
      rows={silhouettes.byCluster}
      columns={[
        {
          ...clusterColumn<number>('Cluster', (_, cluster) => cluster),
          render: (_, cluster) => (
            <button type="button" class="link-button" onClick={() => selectCluster(clustering.labels, cluster)}>
              <ClusterLabel cluster={cluster} />
            </button>
          ),
        },
        { title: 'Rows', value: (_, cluster) => clustering.sizes[cluster] },
        { title: 'Mean', value: (mean) => mean, render: (mean) => formatFixed(mean) },
      ]}
    />
  );
}

function worstRow({ clustering, scores }: Result): number {
  const byRow = scores.silhouettes?.byRow ?? [];
  let [worst] = clustering.medoids;
  for (let row = 0; row < byRow.length; row++) if (byRow[row] < byRow[worst]) worst = row;
  return worst;
}

export function SilhouetteView({ result }: ViewProps) {
  const { silhouettes, reasons, notes } = result.scores;
  const worst = useMemo(() => worstRow(result), [result]);
  return (
    <View
      title="Silhouette"
      lead="How well each row fits: near 1 it is far closer to its own cluster than to the next, near 0 it lies between two, and below 0 it is closer to the next."
    >
      {silhouettes?.sample && <Notice>{sampledText(notes)}</Notice>}
      {silhouettes ? (
        <div class="silhouette-top">
          <SilhouettePlot result={result} silhouettes={silhouettes} />
          <ByCluster result={result} silhouettes={silhouettes} />
        </div>
      ) : (
        <Notice>{reasons.silhouette}</Notice>
      )}
      <RowInspector result={result} otherwise={worst} />
    </View>
  );
}
