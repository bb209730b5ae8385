/**
 * WebAssembly never gives memory back, so a worker that has had a large table is not left idle in its lane. It waits
 * here a moment for any lane that needs one, which then uses the same memory again, and is otherwise ended.
 */
import type { Connection } from './connection.ts';

const LARGE_CELLS = 2_000_000;
const WAIT_MS = 3000;

let spare: Connection | undefined;
let timer: number | undefined;

export const isLarge = (connection: Connection): boolean => connection.cells > LARGE_CELLS;

export function takeSpare(): Connection | undefined {
  const taken = spare;
  spare = undefined;
  clearTimeout(timer);
  return taken;
}

export function offerSpare(connection: Connection): void {
  takeSpare()?.end();
  spare = connection;
  timer = window.setTimeout(() => takeSpare()?.end(), WAIT_MS);
}
