import type { Engine } from '../engine/engine.ts';

export function compareCalls(_engine: Engine) {
  return {};
}
