import type { Column, Profile } from 'medoidlab';
import { cellText } from 'medoidlab/table/cell-text';
import { rowName } from 'medoidlab/table/row-name';
import { useLayoutEffect, useState } from 'preact/hooks';
import { selectCluster } from '../explain/parts.tsx';
import { clusterName, nameCluster } from '../state/names.ts';
import type { Result } from '../state/project.ts';
import { rowsWhere } from '../state/selection.ts';
import { Button } from '../ui/button.tsx';
import { ClusterMark } from '../ui/cluster-label.tsx';
import { clusterColour } from '../ui/cluster-style.ts';
import { formatPercent, plural } from '../ui/format.ts';
import { Icon } from '../ui/icon.tsx';
import { total } from '../ui/total.ts';

const TRAITS = 3;
const MEDOID_CELLS = 3;
const MEMBERS = 8;
const LONGEST_NAME = 60;

function NameField({ cluster }: { cluster: number }) {
  const name = clusterName(cluster);
  // Kept apart from the name, so that a result arriving in the background does not wipe what is being typed.
  const [draft, setDraft] = useState<string | null>(null);
  useLayoutEffect(() => setDraft(null), [name]);
  const finish = (keep: boolean) => {
    if (keep && draft !== null && draft !== name) nameCluster(cluster, draft);
    setDraft(null);
  };
  return (
    <label class="cluster-name" title="Name this cluster">
      <ClusterMark cluster={cluster} />
      <input
        aria-label={`Name of cluster ${cluster + 1}`}
        value={draft ?? name}
        maxLength={LONGEST_NAME}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget }) => setDraft(currentTarget.value)}
        onBlur={() => finish(true)}
        onKeyDown={({ key }) => (key === 'Enter' || key === 'Escape') && finish(key === 'Enter')}
      />
      <Icon name="edit" />
    </label>
  );
}

function Facts({ facts }: { facts: { name: string; detail: string }[] }) {
  if (facts.length === 0) return null;
  return (
    <dl class="cluster-facts">
      {facts.map(({ name, detail }) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{detail}</dd>
        </div>
      ))}
    </dl>
  );
}

interface ClusterCardProps {
  result: Result;
  cluster: number;
  profile?: Profile;
}

/** The medoid's cells in the columns that matter most to this cluster. */
function MedoidCells({ result: { table, clustering }, cluster, profile }: Required<ClusterCardProps>) {
  const names = new Set([...profile.clusters[cluster].traits, ...profile.columns].map(({ name }) => name));
  const columns = [...names]
    .slice(0, MEDOID_CELLS)
    .flatMap((name) => table.columns.find((column) => column.name === name) ?? []);
  const cellOf = (column: Column) => cellText(column, clustering.medoids[cluster]) || 'missing';
  return <Facts facts={columns.map((column) => ({ name: column.name, detail: cellOf(column) }))} />;
}

/** With no columns to describe it, a cluster is known by its most central members. */
function centralMembers({ table, clustering: { labels, distances } }: Result, cluster: number): string {
  const members = rowsWhere(table.rows, (row) => labels[row] === cluster).sort((a, b) => distances[a] - distances[b]);
  const names = Array.from(members.subarray(0, MEMBERS), (row) => rowName(table, row));
  return names.join(', ') + (members.length > MEMBERS ? ' …' : '');
}

export function ClusterCard({ result, cluster, profile }: ClusterCardProps) {
  const { table, clustering } = result;
  const { sizes, medoids, labels } = clustering;
  const share = sizes[cluster] / total(sizes);
  const description = profile?.clusters[cluster];
  return (
    <li class="card cluster-card" style={{ '--colour': clusterColour(cluster), '--share': share }}>
      <NameField cluster={cluster} />
      <div class="cluster-size">
        <span>
          {plural(sizes[cluster], 'row')} <span class="muted">· {formatPercent(share, share < 0.01 ? 2 : 0)}</span>
        </span>
        <Button
          small
          variant="quiet"
          aria-label={`Select the rows of ${clusterName(cluster)}`}
          onClick={() => selectCluster(labels, cluster)}
        >
          Select
        </Button>
      </div>
      <p class="cluster-sentence">{table.matrix ? centralMembers(result, cluster) : description?.sentence}</p>
      {description && <Facts facts={description.traits.slice(0, TRAITS)} />}
      <div class="cluster-medoid">
        <p>Medoid: {rowName(table, medoids[cluster])}</p>
        {profile && <MedoidCells result={result} cluster={cluster} profile={profile} />}
      </div>
    </li>
  );
}
