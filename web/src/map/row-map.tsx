import { ClusterLegend } from '../ui/cluster-label.tsx';
import { Figure } from '../ui/figure.tsx';
import type { ViewProps } from '../views/views.ts';

/** The overview's main picture. */
export function RowMap({ result }: ViewProps) {
  return (
    <Figure title="Map of the rows">
      <ClusterLegend k={result.clustering.sizes.length} />
    </Figure>
  );
}
