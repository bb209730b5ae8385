import './stability.css';
import type { Stability } from 'medoidlab';
import { stabilityWord } from 'medoidlab/validity/wording';
import { useEngine } from '../../engine/use-engine.ts';
import { useVerdict } from '../../explain/jobs.ts';
import { clusterColumn, sampledText } from '../../explain/parts.tsx';
import { View } from '../../ui/card.tsx';
import { clusterColour } from '../../ui/cluster-style.ts';
import { DataTable } from '../../ui/data-table.tsx';
import { formatFixed } from '../../ui/format.ts';
import { Notice } from '../../ui/notice.tsx';
import { JobStatus } from '../../ui/progress.tsx';
import type { ViewProps } from '../views.ts';
import { VerdictFigure } from './verdict-figure.tsx';

function StabilityTable({
  stability: { jaccard, resamples, notes },
  sizes,
}: {
  stability: Stability;
  sizes: number[];
}) {
  return (
    <DataTable
      title="Stability under resampling"
      caption={`Random parts of the table were clustered again, ${resamples} times. The mean Jaccard similarity is 1 if a cluster always came back whole; from 0.75 it counts as stable. Slices of one cloud can be stable too. ${sampledText(notes)}`}
      rows={jaccard}
      columns={[
        clusterColumn<number | null>('Cluster', (_, cluster) => cluster),
        { title: 'Rows', value: (_, cluster) => sizes[cluster] },
        {
          title: 'Jaccard',
          value: (mean) => mean,
          render: (mean, cluster) => (
            <span class="jaccard" style={{ '--colour': clusterColour(cluster), '--share': mean ?? 0 }}>
              {formatFixed(mean, 2)}
            </span>
          ),
        },
        { title: 'Reading', value: stabilityWord },
      ]}
    />
  );
}

export function StabilityView({ result }: ViewProps) {
  const { table, clustering } = result;
  const { settings, labels, medoids, sizes } = clustering;
  const verdict = useVerdict(result, sizes.length);
  const stability = useEngine(
    sizes.length < 2 ? null : (lab, hooks) => lab.stability(table, { settings, labels, medoids }, hooks),
    [table, clustering],
    { lane: 'background', remember: 'stability' },
  );
  return (
    <View title="Are the clusters real?" lead="Real groups fit better than chance, and come back when the rows change.">
      {sizes.length < 2 && <Notice>One cluster has nothing to test. Choose a k of 2 or more.</Notice>}
      <JobStatus job={verdict} label="Judging the structure" />
      {verdict.value && <VerdictFigure verdict={verdict.value} />}
      <JobStatus job={stability} label="Clustering resamples" />
      {stability.value && <StabilityTable stability={stability.value} sizes={sizes} />}
    </View>
  );
}
