/** The worker's side: runs the calls that the page names. */
import { expose } from 'comlink';
import type { Lab, Progress, Table } from 'medoidlab';
import { Cancelled, Refusal } from 'medoidlab/errors';
import { type Argument, Order, type Report, type Service } from './protocol.ts';

const PROGRESS_INTERVAL_MS = 80;

const report = (callback: string, values: unknown[]) => postMessage({ callback, values } satisfies Report);

function progressReporter() {
  let last = { stage: '', time: 0 };
  return (progress: Progress) => {
    const time = performance.now();
    if (progress.stage === last.stage && time - last.time < PROGRESS_INTERVAL_MS) return;
    last = { stage: progress.stage, time };
    report('onProgress', [progress]);
  };
}

function makeHooks({ values, callbacks }: Argument & { kind: 'hooks' }, order: Int32Array | null) {
  const reporters = callbacks.map((name) => [name, (...args: unknown[]) => report(name, args)]);
  return {
    ...values,
    ...Object.fromEntries(reporters),
    onProgress: progressReporter(),
    shouldStop: () => {
      if (!order) return false;
      Atomics.wait(order, 0, Order.wait);
      return Atomics.load(order, 0) === Order.stop;
    },
  };
}

export function serve(loadLab: () => Promise<Lab>): void {
  let loading: Promise<Lab> | undefined;
  let table: Table | undefined;
  const lab = () => (loading ??= loadLab());

  function unpack(argument: Argument, order: Int32Array | null): unknown {
    if (argument.kind === 'value') return argument.value;
    if (argument.kind === 'hooks') return makeHooks(argument, order);
    table = argument.table ?? table;
    return table;
  }

  /** Each module loads when it is first needed, so that reading a file does not wait for the engine. */
  async function find(name: string): Promise<(...args: unknown[]) => unknown> {
    for (const load of [() => import('./table-calls.ts'), lab, () => import('medoidlab')]) {
      const found: unknown = Reflect.get(await load(), name);
      if (typeof found === 'function') return found as (...args: unknown[]) => unknown;
    }
    throw new Error(`The library has no function "${name}".`);
  }

  expose({
    load: async () => (await lab()).threads,
    async call(name, args, order) {
      const values = args.map((argument) => unpack(argument, order));
      try {
        return { value: await (await find(name))(...values) };
      } catch (error) {
        if (error instanceof Refusal) return { refusal: { ...error, message: error.message } };
        if (error instanceof Cancelled) return { cancelled: true };
        throw error;
      }
    },
  } satisfies Service);
}
