import './map.css';
import { useMemo, useRef } from 'preact/hooks';
import type { ScatterHandle } from '../scatter/scatter.tsx';
import type { Result } from '../state/project.ts';
import { Figure } from '../ui/figure.tsx';
import { JobStatus } from '../ui/progress.tsx';
import { useLatest } from '../ui/use-latest.ts';
import { columnPicture } from './column-picture.ts';
import { MapChart } from './map-chart.tsx';
import { mapChoice } from './map-choice.ts';
import { KindControl, MapOptions } from './map-controls.tsx';
import { MapKey } from './map-key.tsx';
import { useProjection } from './use-projection.ts';

/** The overview's main picture. */
export function RowMap({ result }: { result: Result }) {
  const { table, clustering } = result;
  const choice = mapChoice(result);
  const { job, picture: projected } = useProjection(result, choice);
  const columns = choice.kind === 'columns' ? [choice.across, choice.up] : [];
  const [across, up] = columns;
  const direct = useMemo(() => across && columnPicture(result, across, up), [clustering, across, up]);
  const current = direct ?? projected;
  const latest = useLatest(current, table);
  const running = job.status === 'running';
  const picture = running ? latest : current;
  const automatic = useLatest(job.value?.kind, table) ?? 'auto';
  const subject = useMemo(() => ({}), [job.value, across, up]);
  const chart = useRef<ScatterHandle>(null);

  return (
    <Figure
      title="Map of the rows"
      class="map"
      actions={<KindControl choice={choice} shown={choice.kind === 'auto' ? automatic : choice.kind} />}
      toSvg={picture && (() => (chart.current as ScatterHandle).toSvg())}
    >
      <MapOptions choice={choice} />
      <div class="map-stage" aria-busy={running || picture?.rows !== undefined} data-stale={picture !== current}>
        {picture && <MapChart result={result} picture={picture} columns={columns} subject={subject} handle={chart} />}
        <div class="map-status">
          <JobStatus job={job} label="Making the map" />
        </div>
      </div>
      <MapKey result={result} />
      <figcaption class="hint">{picture?.remarks.join(' ')}</figcaption>
    </Figure>
  );
}
