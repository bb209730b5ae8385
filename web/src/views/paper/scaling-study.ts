/** Figures 7 to 13: accuracy by method and scaling. */
import type { Comparison } from 'medoidlab';
import { COMPARE_DEFAULTS } from 'medoidlab/compare/defaults';
import { meanOf } from 'medoidlab/compare/spread';
import type { RemoteLab } from '../../engine/tasks.ts';
import type { LoadedSet } from './read-set.ts';
import type { SetId } from './sets.ts';

/** In the order of Figures 7 to 11. */
export const STUDIED_SETS: SetId[] = ['wine', 'breast-cancer', 'heart', 'credit', 'zoo'];
export const STUDIED_METHODS = ['average', 'centroid', 'complete', 'mcquitty', 'ward', 'kmeans', 'sfkm', 'block-km'];
/** Unscaled first. */
export const STUDIED_SCALES = COMPARE_DEFAULTS.scales;

export interface SetStudy {
  set: LoadedSet;
  comparison: Comparison;
}

export async function studySet(lab: RemoteLab, set: LoadedSet): Promise<SetStudy> {
  const grid = { methods: STUDIED_METHODS, scales: STUDIED_SCALES, seeds: 1 };
  return { set, comparison: await lab.compare(set.table, { ...set.settings, ...grid, distance: 'euclidean' }) };
}

/** One method's accuracy on one set under each of the scalings; null where it cannot run. */
export const accuracies = ({ comparison }: SetStudy, method: string): (number | null)[] =>
  comparison.cells.filter((cell) => cell.method === method).map(({ run }) => run?.accuracy ?? null);

/** Each scaling's mean accuracy. A method counts on a set only if it runs under all, so like is set against like. */
export function meanAccuracies(studies: SetStudy[], methods = STUDIED_METHODS): number[] {
  const rows = studies.flatMap((study) => methods.map((method) => accuracies(study, method)));
  const whole = rows.filter((row) => !row.includes(null));
  return STUDIED_SCALES.map((_, scale) => meanOf(whole.map((row) => Number(row[scale]))));
}

/** Each set counts equally. */
export function overallAccuracies(studies: SetStudy[]): number[] {
  const means = studies.map((study) => meanAccuracies([study]));
  return STUDIED_SCALES.map((_, scale) => meanOf(means.map((row) => row[scale])));
}

/** What the three standardisations add to the unscaled accuracy on average: in points, and as a share of it. */
export function gainOf([unscaled, ...scaled]: number[]) {
  const points = meanOf(scaled) - unscaled;
  return { points, share: points / unscaled };
}
