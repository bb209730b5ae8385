import type { Problem } from '../state/store.ts';

/** In the message about a file that was not opened: ways to try it again. */
export function ProblemActions(_props: Pick<Problem, 'attempt' | 'option'>) {
  return null;
}
