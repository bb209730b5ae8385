/**
 * Firefox's encoding detector. The package's own loader imports WebAssembly as a module, which neither Node 20 nor a
 * classic worker can do, so its exports are called directly.
 */
import { type Bytes, piecesOf } from './bytes.ts';

interface Exports {
  memory: WebAssembly.Memory;
  encodingdetector_new(): number;
  encodingdetector_feed(detector: number, bytes: number, length: number, last: number): number;
  encodingdetector_guess(result: number, detector: number, domain: 0, domainLength: 0, allowUtf8: 1): void;
  __wbindgen_malloc(length: number): number;
}

async function binary(): Promise<BufferSource> {
  const node = globalThis.process?.getBuiltinModule;
  if (node) {
    const { resolve } = node('node:module').createRequire(import.meta.url);
    return node('node:fs').readFileSync(resolve('chardetng-wasm/dist/chardetng_wasm_bg.wasm'));
  }
  return (await fetch(new URL('chardetng-wasm/dist/chardetng_wasm_bg.wasm', import.meta.url))).arrayBuffer();
}

let compiled: WebAssembly.Module | undefined;

/** Pieces to weigh once the file has left plain ASCII. The detector passes quickly over what comes before. */
const PIECES_WEIGHED = 2;

export async function detectEncoding(bytes: Bytes): Promise<string> {
  compiled ??= await WebAssembly.compile(await binary());
  const imports = { './chardetng_wasm_bg.js': { __wbindgen_throw: () => {} } };
  const wasm = (await WebAssembly.instantiate(compiled, imports)).exports as unknown as Exports;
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
  return String.fromCharCode(...new Uint8Array(wasm.memory.buffer, address, length));
}
