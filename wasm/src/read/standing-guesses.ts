import type { TableEdits } from '../table/edit.ts';
import type { Guess, Reading } from './reading.ts';

/** A reading's guesses, without those about columns' types or roles that the user has since overruled. */
export function standingGuesses({ guesses }: Reading, { columns = {} }: TableEdits): Guess[] {
  return guesses.filter(({ control }) => {
    if (control?.kind !== 'columns' || !control.about) return true;
    const { about } = control;
    return !control.columns.every((name) => Object.hasOwn(columns, name) && about.some((part) => columns[name][part]));
  });
}
