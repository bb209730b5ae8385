/** What the player steps through: the preparation of the data, then the trace. */
import type { Step, StepKind } from 'medoidlab';
import type { Run } from './run.ts';

/** More refused swaps in a row than this are shown as one step. */
const MOST_SINGLE_SWAPS = 8;

export interface Scene {
  kind: StepKind | 'scale' | 'distances' | 'swaps';
  /** Where its steps begin in the trace, and how many they are. */
  at: number;
  count: number;
}

const isRefused = (step?: Step) => step?.kind === 'swap' && !step.accepted;

function traceScenes(steps: Step[]): Scene[] {
  const scenes: Scene[] = [];
  for (let at = 0; at < steps.length; ) {
    let count = 0;
    while (isRefused(steps[at + count])) count++;
    if (count > MOST_SINGLE_SWAPS) scenes.push({ kind: 'swaps', at, count });
    else scenes.push({ kind: steps[at].kind, at, count: 1 });
    at += scenes[scenes.length - 1].count;
  }
  return scenes;
}

export function scenesOf({ steps, table }: Run): Scene[] {
  const opening = table.matrix ? (['distances'] as const) : (['scale', 'distances'] as const);
  return [...opening.map((kind) => ({ kind, at: 0, count: 0 })), ...traceScenes(steps)];
}

/** The steps before this one, latest first, back to the beginning of its stage. */
export function earlierSteps({ steps }: Run, at: number): Step[] {
  const earlier = steps.slice(0, at).reverse();
  const stage = earlier.findIndex(({ kind }) => kind === 'stage');
  return stage < 0 ? earlier : earlier.slice(0, stage);
}

/** The medoids as they stood before a swap was tried, and as they would be after it. */
export function sidesOf({ medoids, leaving, entering, accepted }: Step) {
  const slot = medoids.indexOf((accepted ? entering : leaving) ?? -1);
  return { slot, before: medoids.with(slot, leaving ?? -1), after: medoids.with(slot, entering ?? -1) };
}
