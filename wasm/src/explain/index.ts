import type { Engine } from '../engine/engine.ts';

export function explainCalls(_engine: Engine) {
  return {};
}
