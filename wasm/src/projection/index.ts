import type { Engine } from '../engine/engine.ts';

export function projectionCalls(_engine: Engine) {
  return {};
}
