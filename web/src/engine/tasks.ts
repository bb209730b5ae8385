/** The page's side: the library as asynchronous calls. */
import type * as Library from 'medoidlab';
import { Refusal } from 'medoidlab/errors';
import { Lane } from './lane.ts';
import { isLarge, LargeLane } from './large-lane.ts';
import type * as TableCalls from './table-calls.ts';

type Asynchronous<Calls> = {
  [Name in keyof Calls]: Calls[Name] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Awaited<Result>>
    : never;
};

/** Every call of a `Lab` and every function that the package exports, run in a worker. */
export type RemoteLab = Asynchronous<Omit<Library.Lab & typeof Library & typeof TableCalls, 'close' | 'createLab'>>;

/** Pass `hooks` as a call's hooks argument, with any further callbacks added: `{ ...hooks, onFrame }`. */
export type Task<Result> = (lab: RemoteLab, hooks: Library.Hooks) => Promise<Result>;

/** `run` makes the result itself. `view` is for what a view needs at once, and `background` for anything long. */
export type LaneName = 'run' | 'view' | 'background';

interface TaskOptions {
  lane?: LaneName;
  signal?: AbortSignal;
  onProgress?: (progress: Library.Progress) => void;
}

const lanes: Record<LaneName, Lane[]> = { run: [new Lane()], view: [new Lane()], background: [new Lane(), new Lane()] };
const largeLane = new LargeLane();
const RANKS: Record<LaneName, number> = { run: 0, view: 1, background: 2 };

/** Runs the task's calls in a worker. Rejects with `Refusal` on bad input and with `Cancelled` once aborted. */
export function runTask<Result>(task: Task<Result>, options: TaskOptions = {}): Promise<Result> {
  const { lane: name = 'view', signal = new AbortController().signal, onProgress } = options;
  const lane = lanes[name].reduce((shortest, other) => (other.length < shortest.length ? other : shortest));
  const send = (call: string, ...args: unknown[]) => {
    if (!args.some(isLarge)) return lane.call(call, args, signal);
    for (const other of Object.values(lanes).flat()) other.rest();
    return largeLane.call(call, args, signal, RANKS[name]);
  };
  const lab = new Proxy({} as RemoteLab, { get: (_, call: string) => send.bind(null, call) });
  return task(lab, {
    onProgress: (progress) => {
      if (!signal.aborted) onProgress?.(progress);
    },
  });
}

/** Loads a lane's engine ahead of its first use. Resolves to its number of threads. */
export const warmUp = (name: LaneName): Promise<number> => lanes[name][0].warm();

export function holdBackground(held: boolean): void {
  for (const lane of lanes.background) lane.hold(held);
  largeLane.hold(held);
}

/** What to tell the user about a failed task. */
export function describeFailure(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  const detail = error instanceof Error ? error.message : String(error);
  return `The calculation stopped unexpectedly (${detail}). If the table is very large, try fewer rows or columns; otherwise reload the page.`;
}
