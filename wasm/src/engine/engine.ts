import { Cancelled, Refusal } from '../errors.ts';
import type { Hooks } from '../hooks.ts';
import { checkTable } from './check-table.ts';
import type { EngineModule, Poll } from './module.ts';

/** The one door to WebAssembly. Requests are copied in and results out, so nothing is left to free. */
export class Engine {
  readonly threads: number;
  readonly #module: EngineModule;

  constructor(module: EngineModule, threads: number) {
    this.#module = module;
    this.threads = threads;
  }

  /** Runs the function that `wasm/bindings` registers under this name. */
  call<Result>(name: string, request: Record<string, unknown>, hooks: Hooks = {}): Result {
    if ('table' in request) checkTable(request.table);
    // A hook's exception must not unwind C++ frames whose threads are still at work, so it waits here.
    const thrown: unknown[] = [];
    const poll: Poll = (stage, fraction) => {
      try {
        hooks.onProgress?.({ stage, fraction });
        return !hooks.shouldStop?.();
      } catch (error) {
        thrown.push(error);
        return false;
      }
    };
    const threads = Math.max(1, Math.min(this.threads, hooks.threads ?? this.threads));
    const outcome = this.#module.call(name, request, threads, poll);
    if (thrown.length > 0) throw thrown[0];
    if ('refusal' in outcome) throw new Refusal(outcome.refusal);
    if ('cancelled' in outcome) throw new Cancelled();
    return outcome.value as Result;
  }

  close(): void {
    this.#module.PThread?.terminateAllThreads();
  }
}
