import { boundCalls } from './bound/index.ts';
import { clusterCalls } from './cluster/calls.ts';
import { compareCalls } from './compare/index.ts';
import { type LabOptions, loadEngine } from './engine/load.ts';
import { explainCalls } from './explain/index.ts';
import { modelCalls } from './model/index.ts';
import { projectionCalls } from './projection/index.ts';
import { validityCalls } from './validity/index.ts';

/**
 * Loads the engine. Its calls are synchronous, take and return plain data, and throw `Refusal` on input that they
 * cannot use. In a browser, create the lab in a worker: that keeps the page responsive and allows threads.
 */
export async function createLab(options: LabOptions = {}) {
  const engine = await loadEngine(options);
  return {
    threads: engine.threads,
    ...clusterCalls(engine),
    ...validityCalls(engine),
    ...explainCalls(engine),
    ...projectionCalls(engine),
    ...compareCalls(engine),
    ...boundCalls(engine),
    ...modelCalls(engine),
    /** Ends the lab's threads. A Node process exits without this. */
    close: (): void => engine.close(),
  };
}

export type Lab = Awaited<ReturnType<typeof createLab>>;
