import { useSignal } from '@preact/signals';
import type { Projection, ProjectionFrame } from 'medoidlab';
import { useEffect, useMemo } from 'preact/hooks';
import { useEngine } from '../engine/use-engine.ts';
import type { Result } from '../state/project.ts';
import type { MapChoice } from './map-choice.ts';
import type { MapPicture } from './map-picture.ts';

/** A small table settles in an instant, so its frames are played at a pace that the eye can follow. */
const FRAME_MS = 33;

const lessMotion = matchMedia('(prefers-reduced-motion: reduce)');

function finishedPicture({ kind, x, y, axes: [across, up], faithfulness, notes }: Projection): MapPicture {
  const bare = kind === 'tsne';
  const remarks = [faithfulness.text, ...notes.map(({ text }) => text)];
  const axisOf = (title: string) => ({ title, bare });
  return { x, y, axes: [axisOf(across), axisOf(up)], equalScale: true, remarks };
}

function settlingPicture({ x, y, rows }: ProjectionFrame): MapPicture {
  const axisOf = (axis: number) => ({ title: `t-SNE ${axis}`, bare: true });
  const remarks = ['Settling: rows that are alike pull together, and the others push apart.'];
  return { x, y, rows, axes: [axisOf(1), axisOf(2)], equalScale: true, remarks };
}

/** The map depends on the distances alone, so another k or method does not make it again. */
export function useProjection({ table, clustering: { settings } }: Result, { kind, perplexity }: MapChoice) {
  const { scale, factor, distance, missing } = settings;
  const inputs = [table, scale, factor, distance, missing, kind, perplexity];
  const queue = useMemo((): ProjectionFrame[] => [], inputs);
  const playing = useSignal<{ queue: ProjectionFrame[]; frame: ProjectionFrame } | null>(null);
  const onFrame = lessMotion.matches ? undefined : (frame: ProjectionFrame) => void queue.push(frame);

  const job = useEngine<Projection>(
    kind === 'columns'
      ? null
      : (lab, hooks) =>
          lab.project(table, { scale, factor, distance, missing }, { kind, perplexity }, { ...hooks, onFrame }),
    inputs,
    { remember: `map-${kind}` },
  );

  useEffect(() => {
    if (kind !== 'tsne') return;
    if (job.status === 'cancelled' || job.status === 'failed') queue.length = 0;
    const timer = setInterval(() => {
      const frame = queue.shift();
      if (frame) {
        playing.value = { queue, frame };
      } else if (job.status !== 'running') {
        playing.value = null;
        clearInterval(timer);
      }
    }, FRAME_MS);
    return () => clearInterval(timer);
  }, [queue, job.status]);

  const frame = playing.value?.queue === queue ? playing.value.frame : queue[0];
  const picture = useMemo(
    () => (frame ? settlingPicture(frame) : job.value && finishedPicture(job.value)),
    [frame, job.value],
  );
  return { job, picture };
}
