import type { Engine } from '../engine/engine.ts';

export function modelCalls(_engine: Engine) {
  return {};
}
