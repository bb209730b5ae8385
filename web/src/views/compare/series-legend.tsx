import { ClusterLabel } from '../../ui/cluster-label.tsx';

/** The key to a chart whose series take the clusters' colours and shapes. */
export function SeriesLegend({ label, names }: { label: string; names: string[] }) {
  return (
    <ul class="plain-list legend" aria-label={label}>
      {names.map((name, index) => (
        <li key={name}>
          <ClusterLabel cluster={index} name={name} />
        </li>
      ))}
    </ul>
  );
}
