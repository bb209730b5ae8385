/** The paper's own figures: the only results that the page stores. */
import type { SetId } from './sets.ts';

interface Published {
  /** Table 2. */
  accuracy: number;
  /** Table 2's reference [8]. */
  fkm: number;
  /** The other accuracies that Table 2 quotes. */
  others: number[];
  /** Table 3. */
  ari: number;
  purity: number;
  f: number;
  /** The iteration at which Figure 2 levels out, as the text gives it. */
  settles: number;
}

export const published: Record<SetId, Published> = {
  iris: { accuracy: 0.953, fkm: 0.973, others: [0.92, 0.953, 0.821], ari: 0.868, purity: 0.953, f: 0.953, settles: 4 },
  wine: { accuracy: 0.955, fkm: 0.955, others: [0.927], ari: 0.863, purity: 0.955, f: 0.955, settles: 2 },
  'breast-cancer': { accuracy: 0.935, fkm: 0.935, others: [], ari: 0.76, purity: 0.972, f: 0.972, settles: 4 },
  vote: { accuracy: 0.866, fkm: 0.931, others: [0.878], ari: 0.535, purity: 0.866, f: 0.866, settles: 2 },
  soybean: { accuracy: 1, fkm: 1, others: [1, 0.989, 0.958], ari: 1, purity: 1, f: 1, settles: 4 },
  heart: { accuracy: 0.828, fkm: 0.842, others: [0.812, 0.81], ari: 0.429, purity: 0.828, f: 0.828, settles: 2 },
  credit: {
    accuracy: 0.828,
    fkm: 0.828,
    others: [0.827, 0.796, 0.812],
    ari: 0.431,
    purity: 0.828,
    f: 0.828,
    settles: 2,
  },
  zoo: { accuracy: 0.911, fkm: 0.96, others: [0.822, 0.888, 0.899], ari: 0.922, purity: 0.921, f: 0.639, settles: 2 },
};

/** The mean gain in accuracy from standardising: over the five sets, and for the two that the text names. */
export const MEAN_GAIN = 0.1078;
export const GAINS: Partial<Record<SetId, number>> = { heart: 0.1896, 'breast-cancer': 0.0545 };

/** What the text says of Figures 4 to 6, by the number of groups. */
export const USUAL_ITERATIONS: Record<number, string> = { 2: '3', 5: '5', 7: '6 or 7' };
