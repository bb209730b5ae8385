import './profiles.css';
import type { ColumnProfile, Table } from 'medoidlab';
import { useState } from 'preact/hooks';
import { useProfile } from '../../explain/jobs.ts';
import { Button } from '../../ui/button.tsx';
import { View } from '../../ui/card.tsx';
import { formatCount } from '../../ui/format.ts';
import { Notice } from '../../ui/notice.tsx';
import { JobStatus } from '../../ui/progress.tsx';
import type { ViewProps } from '../views.ts';
import { Distribution } from './distribution.tsx';
import { HeatMap } from './heat-map.tsx';
import { Ranking } from './ranking.tsx';

const COLUMNS_AT_A_TIME = 16;
const MOST_CLUSTERS = 30;

function Profiles({ table, columns, k }: { table: Table; columns: ColumnProfile[]; k: number }) {
  const [count, setCount] = useState(COLUMNS_AT_A_TIME);
  const described = columns.filter(({ clusters }) => clusters.length > 0);
  const shown = described
    .slice(0, count)
    .map((column) => ({ ...column, clusters: column.clusters.slice(0, MOST_CLUSTERS) }));
  const more = shown.length < described.length && (
    <Button small onClick={() => setCount(count + COLUMNS_AT_A_TIME)}>
      Show more columns
    </Button>
  );
  const limits = [
    shown.length < described.length && `the ${shown.length} of ${formatCount(columns.length)} columns that matter most`,
    k > MOST_CLUSTERS && `the ${MOST_CLUSTERS} largest of ${formatCount(k)} clusters`,
  ].filter(Boolean);
  return (
    <>
      {limits.length > 0 && <Notice action={more}>These charts show {limits.join(', and ')}.</Notice>}
      <div class={k > 6 ? 'stack' : 'profiles-top'}>
        <HeatMap table={table} columns={shown} />
        <Ranking columns={shown} />
      </div>
      <div class="distributions">
        {shown.map((profile) => (
          <Distribution key={profile.name} column={table.columns[profile.column]} profile={profile} />
        ))}
      </div>
      {more && <div>{more}</div>}
    </>
  );
}

export function ProfilesView({ result }: ViewProps) {
  const job = useProfile(result);
  const { table, clustering } = result;
  return (
    <View title="Profiles" lead="How the clusters differ, column by column, in the file's own units.">
      <JobStatus job={job} label="Describing the clusters" />
      {table.matrix ? (
        <Notice>A distance matrix has no columns to profile. The overview lists the members of each cluster.</Notice>
      ) : (
        job.value && <Profiles table={table} columns={job.value.columns} k={clustering.sizes.length} />
      )}
    </View>
  );
}
