import { clusterCalls } from '../cluster/calls.ts';
import type { Engine } from '../engine/engine.ts';
import { validityCalls } from '../validity/index.ts';

/** What a comparison asks of the engine. */
export const callsOf = (engine: Engine) => ({ ...clusterCalls(engine), ...validityCalls(engine) });

export type Calls = ReturnType<typeof callsOf>;
