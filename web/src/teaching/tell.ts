import type { RemoteLab } from '../engine/tasks.ts';
import type { Run } from './run.ts';
import type { Scene } from './scenes.ts';
import type { Slide } from './slide.ts';
import { tellAssign } from './steps/assign.ts';
import { tellBlocks } from './steps/blocks.ts';
import { tellCentres } from './steps/centres.ts';
import { tellDistances } from './steps/distances.ts';
import { tellFinish } from './steps/finish.ts';
import { tellMerge } from './steps/merge.ts';
import { tellScale } from './steps/scale.ts';
import { tellKeep, tellMove, tellSample } from './steps/search.ts';
import { tellStage } from './steps/stages.ts';
import { tellBuild, tellRank, tellStart } from './steps/starts.ts';
import { tellSwap, tellSwaps } from './steps/swap.ts';
import type { Teller } from './steps/teller.ts';
import { tellUpdate } from './steps/update.ts';

const tellers: Record<Scene['kind'], Teller> = {
  scale: tellScale,
  distances: tellDistances,
  stage: tellStage,
  sample: tellSample,
  blocks: tellBlocks,
  rank: tellRank,
  build: tellBuild,
  start: tellStart,
  assign: tellAssign,
  update: tellUpdate,
  swap: tellSwap,
  swaps: tellSwaps,
  move: tellMove,
  merge: tellMerge,
  keep: tellKeep,
  finish: tellFinish,
};

/** A scene's picture, sentence, formula and working. */
export async function tell(lab: RemoteLab, run: Run, scene: Scene): Promise<Slide> {
  const aboutCentres = run.method.family === 'means' && (scene.kind === 'assign' || scene.kind === 'move');
  return (aboutCentres ? tellCentres : tellers[scene.kind])(lab, run, scene);
}
