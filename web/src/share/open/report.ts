import { describeFailure } from '../../engine/tasks.ts';
import { problem } from '../../state/store.ts';

/** For `catch`: shows why something was not opened. The current work is untouched. */
export const notOpened =
  (what: string) =>
  (error: unknown): false => {
    problem.value = { title: `${what} was not opened`, message: describeFailure(error) };
    return false;
  };
