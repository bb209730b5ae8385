import { type ReadonlySignal, signal } from '@preact/signals';
import type { Hooks, Progress } from 'medoidlab';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { describeFailure, type LaneName, type RemoteLab, runTask } from './tasks.ts';

/** `show` publishes a partial result while the task goes on. */
export type ViewTask<Result> = (lab: RemoteLab, hooks: Hooks, show: (partial: Result) => void) => Promise<Result>;

interface Outcome<Result> {
  status: 'idle' | 'running' | 'done' | 'cancelled' | 'failed';
  /** The whole or partial result. It never belongs to earlier inputs. */
  value?: Result;
  error?: string;
}

export interface Job<Result> extends Outcome<Result> {
  progress: ReadonlySignal<Progress | null>;
  cancel(): void;
  restart(): void;
}

interface JobOptions {
  lane?: Exclude<LaneName, 'run'>;
  /** Keeps the finished result under this name, so that coming back to the view does not compute it again. */
  remember?: string;
}

const remembered = new Map<string, { inputs: unknown[]; value: unknown }>();

/** Lets go of remembered results, and so of the tables that they were made from. */
export const forgetResults = (): void => remembered.clear();

function recall<Result>(name: string | undefined, inputs: unknown[]): Outcome<Result> | undefined {
  const kept = name === undefined ? undefined : remembered.get(name);
  if (!kept?.inputs.every((input, index) => Object.is(input, inputs[index]))) return undefined;
  return { status: 'done', value: kept.value as Result };
}

/** Runs the task in a worker whenever `inputs` change, cancelling the run before. With a null task it stays idle. */
export function useEngine<Result>(
  task: ViewTask<Result> | null,
  inputs: unknown[],
  { lane, remember }: JobOptions = {},
): Job<Result> {
  const [attempt, setAttempt] = useState(0);
  const run = useMemo(() => {
    const first: Outcome<Result> = task ? (recall(remember, inputs) ?? { status: 'running' }) : { status: 'idle' };
    return { outcome: signal(first), progress: signal<Progress | null>(null), abort: new AbortController() };
  }, [...inputs, attempt, task === null]);
  const { outcome, progress, abort } = run;

  const update = (change: Partial<Outcome<Result>>) => {
    if (!abort.signal.aborted) outcome.value = { ...outcome.peek(), ...change };
  };

  useEffect(() => {
    if (!task || outcome.peek().status !== 'running') return;
    const onProgress = (next: Progress) => {
      progress.value = next;
    };
    runTask(async (lab, hooks) => task(lab, hooks, (value) => update({ value })), {
      lane,
      signal: abort.signal,
      onProgress,
    }).then(
      (value) => {
        if (remember !== undefined && !abort.signal.aborted) remembered.set(remember, { inputs, value });
        update({ status: 'done', value });
      },
      (error) => update({ status: 'failed', error: describeFailure(error) }),
    );
    return () => abort.abort();
  }, [run]);

  return {
    ...outcome.value,
    progress,
    cancel() {
      if (outcome.peek().status === 'running') update({ status: 'cancelled' });
      abort.abort();
    },
    restart() {
      if (remember !== undefined) remembered.delete(remember);
      setAttempt((count) => count + 1);
    },
  };
}
