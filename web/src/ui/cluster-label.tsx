import { clusterName } from '../state/names.ts';
import { clusterColour, clusterPath } from './cluster-style.ts';
import { formatCount } from './format.ts';

const LEGEND_ENTRIES = 24;

export function ClusterMark({ cluster }: { cluster: number }) {
  return (
    <svg class="cluster-mark" viewBox="-8 -8 16 16" aria-hidden="true">
      <path d={clusterPath(cluster, 5.2)} fill={clusterColour(cluster)} />
    </svg>
  );
}

/** A cluster's mark and name. Give `name` for a cluster that is not of the shown result. */
export function ClusterLabel({ cluster, name }: { cluster: number; name?: string }) {
  return (
    <span class="cluster-label">
      <ClusterMark cluster={cluster} />
      {name ?? clusterName(cluster)}
    </span>
  );
}

export function ClusterLegend({ k, name = clusterName }: { k: number; name?: (cluster: number) => string }) {
  return (
    <ul class="plain-list legend" aria-label="Clusters">
      {Array.from({ length: Math.min(k, LEGEND_ENTRIES) }, (_, cluster) => (
        <li key={cluster}>
          <ClusterLabel cluster={cluster} name={name(cluster)} />
        </li>
      ))}
      {k > LEGEND_ENTRIES && <li class="muted">and {formatCount(k - LEGEND_ENTRIES)} more</li>}
    </ul>
  );
}
