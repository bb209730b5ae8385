import './overview.css';
import { ClusterCards } from '../../cards/cluster-cards.tsx';
import { RowMap } from '../../map/row-map.tsx';
import { DownloadClusters } from '../../share/download-clusters.tsx';
import { distanceTitle, methodTitle, scaleTitle } from '../../state/catalogue.ts';
import type { Result } from '../../state/project.ts';
import { View } from '../../ui/card.tsx';
import { plural } from '../../ui/format.ts';
import { lazy } from '../../ui/lazy.tsx';
import { total } from '../../ui/total.ts';
import type { ViewProps } from '../views.ts';
import { AgainstTruth } from './against-truth.tsx';
import { MedoidTable } from './medoid-table.tsx';
import { Notes } from './notes.tsx';
import { ReadingNotice } from './reading-notice.tsx';
import { ScoreCard } from './score-card.tsx';

// The charting library is large, and the first result need not wait for it.
const CostChart = lazy(async () => (await import('./cost-chart.tsx')).CostChart);

/** What was chosen for the user is always in sight. */
function describeRun({ table, clustering: { settings } }: Result): string {
  const method = `Method: ${methodTitle(settings.method)}`;
  if (table.matrix) return `${method} · Distances from the file`;
  const factor = settings.factor === 1 ? '' : ` × ${settings.factor}`;
  const scale = `Scaling: ${scaleTitle(settings.scale)}${factor}`;
  const parts = [method, `Distance: ${distanceTitle(settings.distance)}`, scale];
  return parts.map((part) => part.replaceAll(' ', '\u00a0')).join(' · ');
}

export function Overview({ result }: ViewProps) {
  const { sizes, history } = result.clustering;
  const rows = total(sizes);
  return (
    <View
      class="overview"
      title={`${plural(sizes.length, 'cluster')} in ${plural(rows, 'row')}`}
      lead={describeRun(result)}
      actions={<DownloadClusters result={result} />}
    >
      <ReadingNotice result={result} />
      <Notes result={result} />
      <div class="overview-top">
        <RowMap result={result} />
        <ScoreCard result={result} />
      </div>
      <ClusterCards result={result} />
      <MedoidTable result={result} />
      <div class="overview-end">
        {result.scores.confusion && <AgainstTruth scores={result.scores} confusion={result.scores.confusion} />}
        {history.length > 1 && <CostChart clustering={result.clustering} />}
      </div>
    </View>
  );
}
