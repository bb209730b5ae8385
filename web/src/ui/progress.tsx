import type { ReadonlySignal } from '@preact/signals';
import type { Progress } from 'medoidlab';
import type { Job } from '../engine/use-engine.ts';
import { Button } from './button.tsx';
import { Notice } from './notice.tsx';

interface ProgressBarProps {
  /** Shown until the work names its own stage. */
  label: string;
  progress: ReadonlySignal<Progress | null>;
  onCancel?(): void;
}

export function ProgressBar({ label, progress, onCancel }: ProgressBarProps) {
  const { stage, fraction } = progress.value ?? {};
  return (
    <div class="progress">
      <span>{stage || label}…</span>
      {fraction ? <progress key="known" aria-label={label} value={fraction} /> : <progress aria-label={label} />}
      {onCancel && (
        <Button small onClick={onCancel}>
          Cancel
        </Button>
      )}
    </div>
  );
}

/** A job's progress, its error or the offer to run it again. Nothing once it is done. */
export function JobStatus({ job, label }: { job: Job<unknown>; label: string }) {
  if (job.status === 'running') return <ProgressBar label={label} progress={job.progress} onCancel={job.cancel} />;
  if (job.status === 'failed') return <Notice tone="warning">{job.error}</Notice>;
  if (job.status !== 'cancelled') return null;
  const again = (
    <Button small onClick={job.restart}>
      Run again
    </Button>
  );
  return <Notice action={again}>Cancelled before it finished.</Notice>;
}
