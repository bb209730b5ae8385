import { plural } from '../ui/format.ts';
import type { Run } from './run.ts';
import type { Scene } from './scenes.ts';

const EAGER_METHODS = ['auto', 'fasterpam'];

/** What the record of a run leaves out, as far as it bears on this scene. Each table and picture says what it leaves out itself. */
export function omissionsOf({ method, omittedSteps }: Run, { kind }: Scene): string {
  const sentences = [
    EAGER_METHODS.includes(method.name) &&
      ['swap', 'swaps', 'finish'].includes(kind) &&
      'This method prices a row against all the medoids at once, so only each row’s best swap is shown; past a few hundred rows, only the swaps that were made.',
    omittedSteps > 0 &&
      `To keep the record small, it leaves out ${plural(omittedSteps, 'step')}: refused swaps first, then the latest steps. The result is not affected.`,
  ];
  return sentences.filter(Boolean).join(' ');
}
