/** The shape of the module that Emscripten generates from `wasm/detector`. */

interface Detector {
  feed(piece: Uint8Array): boolean;
  guess(): string;
  delete(): void;
}

declare const createModule: () => Promise<{ Detector: new () => Detector }>;
export default createModule;
