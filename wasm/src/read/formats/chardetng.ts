/**
 * Loads chardetng, Firefox's encoding detector. The package's own loader imports WebAssembly as a module, which
 * neither Node 20 nor a classic worker can do.
 */
import { type Bytes, piecesOf } from './bytes.ts';

interface Exports {
  memory: WebAssembly.Memory;
  encodingdetector_new(): number;
  encodingdetector_feed(detector: number, bytes: number, length: number, last: number): number;
  encodingdetector_guess(result: number, detector: number, domain: 0, domainLength: 0, allowUtf8: 1): void;
  __wbg_encodingdetector_free(detector: number): void;
  __wbindgen_malloc(length: number): number;
  __wbindgen_free(address: number, length: number): void;
}

async function load(): Promise<Exports> {
  const node = globalThis.process?.getBuiltinModule;
  const binary = node
    ? node('node:fs').readFileSync(
        node('node:module')
          .createRequire(import.meta.url)
          .resolve('chardetng-wasm/dist/chardetng_wasm_bg.wasm'),
      )
    : await (await fetch(new URL('chardetng-wasm/dist/chardetng_wasm_bg.wasm', import.meta.url))).arrayBuffer();
  const imports = { './chardetng_wasm_bg.js': { __wbindgen_throw: () => {} } };
  return (await WebAssembly.instantiate(binary, imports)).instance.exports as unknown as Exports;
}

let loaded: Exports | undefined;

/** The detector passes quickly over ASCII, but weighs the rest slowly, and a few pieces of that are plenty. */
const PIECES_WEIGHED = 8;

export async function detectEncoding(bytes: Bytes): Promise<string> {
  loaded ??= await load();
  const wasm = loaded;
  const detector = wasm.encodingdetector_new();
  let weighed = 0;
  for await (const { piece, fraction } of piecesOf(bytes)) {
    const address = wasm.__wbindgen_malloc(piece.length);
    new Uint8Array(wasm.memory.buffer).set(piece, address);
    weighed += wasm.encodingdetector_feed(detector, address, piece.length, Number(fraction === 1));
    if (weighed === PIECES_WEIGHED) break;
  }
  const result = wasm.__wbindgen_malloc(8);
  wasm.encodingdetector_guess(result, detector, 0, 0, 1);
  const [address, length] = new Uint32Array(wasm.memory.buffer, result, 2);
  const name = String.fromCharCode(...new Uint8Array(wasm.memory.buffer, address, length));
  wasm.__wbindgen_free(address, length);
  wasm.__wbindgen_free(result, 8);
  wasm.__wbg_encodingdetector_free(detector);
  return name;
}
