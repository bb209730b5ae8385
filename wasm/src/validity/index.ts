import type { Engine } from '../engine/engine.ts';

export function validityCalls(_engine: Engine) {
  return {};
}
