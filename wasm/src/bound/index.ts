import type { Engine } from '../engine/engine.ts';

export function boundCalls(_engine: Engine) {
  return {};
}
