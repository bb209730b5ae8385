import type { Engine } from '../engine/engine.ts';
import type { Hooks } from '../hooks.ts';
import type { Table } from '../table/table.ts';
import { withoutCategories } from './categories.ts';
import type { ChoiceOfK, ChooseKOptions, Stability, SweepSettings, Verdict } from './choice.ts';
import type { Agreement, Partition, Scores } from './scores.ts';
import { withReason, withVerdictText } from './wording.ts';

export type { ChoiceWithoutCategories } from './categories.ts';
export type * from './choice.ts';
export type * from './scores.ts';

const truthOf = (table: Table) => table?.columns?.find(({ role }) => role === 'truth');

const atK = (settings: SweepSettings, k: number) => ({ ...settings, k, start: undefined });

export function validityCalls(engine: Engine) {
  const chooseK = (
    table: Table,
    settings: SweepSettings = {},
    options: ChooseKOptions = {},
    hooks?: Hooks,
  ): ChoiceOfK => withReason(engine.call('chooseK', { table, settings: atK(settings, 2), maxK: options.maxK }, hooks));
  const verdict = (table: Table, settings: SweepSettings & { k: number }, hooks?: Hooks): Verdict =>
    withVerdictText(engine.call('verdict', { table, settings: atK(settings, settings.k) }, hooks));

  return {
    /** Every score of a clustering of this table, against its truth column too if it has one. */
    score: (table: Table, { settings, labels, medoids }: Partition, hooks?: Hooks): Scores =>
      engine.call('score', { table, settings, labels, medoids, truth: truthOf(table) }, hooks),

    /** Scores one labelling of the rows against another, skipping rows that are negative or NaN in either. */
    agreement: (labels: ArrayLike<number>, truth: ArrayLike<number>): Agreement =>
      engine.call('agreement', { labels, truth }),

    /** Scores each k from 2 up and recommends one. */
    chooseK,

    /** A second opinion on `choice`, from the numeric and ordinal columns alone. Null unless they show fewer clusters. */
    chooseKWithoutCategories: (table: Table, settings: SweepSettings, choice: ChoiceOfK, hooks?: Hooks) =>
      withoutCategories(table, choice, {
        choose: (numbers) => chooseK(numbers, settings, { maxK: choice.table.at(-1)?.k }, hooks),
        judge: (numbers, k) => verdict(numbers, { ...settings, k }, hooks),
      }),

    /** Clusters resamples of the rows with the same settings, and sees how well each cluster comes back. */
    stability: (table: Table, { settings, labels, medoids }: Partition, hooks?: Hooks): Stability =>
      engine.call('stability', { table, settings, labels, medoids }, hooks),

    /** Whether the table falls into `settings.k` clusters any better than a table with none would. */
    verdict,
  };
}
