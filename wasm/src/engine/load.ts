import { Engine } from './engine.ts';
import type { ModuleFactory } from './module.ts';

export interface LabOptions {
  /** Default: every core, up to 16, where threads are allowed; otherwise 1. */
  threads?: number;
  /** A build of the engine to use on one thread, for a page that carries its own copy. */
  module?: ModuleFactory;
}

const MOST_THREADS = 16;

function availableThreads(): number {
  const os = globalThis.process?.getBuiltinModule?.('node:os');
  if (os) return os.availableParallelism();
  // A page's main thread may not wait for other threads.
  return globalThis.crossOriginIsolated && !('document' in globalThis) ? navigator.hardwareConcurrency : 1;
}

export async function loadEngine(options: LabOptions): Promise<Engine> {
  if (options.module) return new Engine(await options.module({ poolSize: 0 }), 1);
  const threads = Math.max(1, Math.min(MOST_THREADS, Math.floor(options.threads ?? availableThreads())));
  const build = threads > 1 ? await import('#engine/threads') : await import('#engine/single');
  return new Engine(await build.default({ poolSize: threads - 1 }), threads);
}
