/** The shape of the modules that Emscripten generates: `#engine/single` and `#engine/threads`. */

/** Returns false to stop the call. */
export type Poll = (stage: string, fraction: number) => boolean;

export type Outcome = { value: unknown } | { refusal: string } | { cancelled: true };

export interface EngineModule {
  call(name: string, request: object, threads: number, poll: Poll): Outcome;
  PThread?: { terminateAllThreads(): void };
}

export interface ModuleOptions {
  /** How many workers to start beside the calling thread. */
  poolSize: number;
}

export type ModuleFactory = (options: ModuleOptions) => Promise<EngineModule>;

declare const createModule: ModuleFactory;
export default createModule;
