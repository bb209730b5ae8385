/** The paper's eight data sets, and how it clusters each. */
import type { Settings } from 'medoidlab';

export type SetId = 'iris' | 'wine' | 'breast-cancer' | 'vote' | 'soybean' | 'heart' | 'credit' | 'zoo';

/** How to know a user's copy of a set that is not bundled. Its class is the last column. */
export interface OwnCopy {
  /** The names of the set and of its file in the UCI repository. */
  name: string;
  file: string;
  rows: number;
  features: number;
  /** A copy whose columns have these names may have them in any order. */
  names?: string[];
}

export interface PaperSet {
  id: SetId;
  title: string;
  settings: Settings;
  /** The settings in words. */
  recipe: string;
  /** The features, counted from 1, that are numbers; the rest are categories. Without it, as the file reads. */
  numbers?: number[];
  /** Why our figures may differ from the paper's. */
  doubt?: string;
  ownCopy?: OwnCopy;
}

export const ITERATION_LIMIT = { iterations: 10 };

export const recipeText = ({ settings, recipe }: PaperSet): string => `k = ${settings.k}. ${recipe}.`;

export const paperSets: PaperSet[] = [
  {
    id: 'iris',
    title: 'Iris',
    settings: { k: 3, scale: 'sd', distance: 'canberra' },
    recipe: 'Divided by the standard deviation; Canberra',
  },
  {
    id: 'wine',
    title: 'Wine',
    settings: { k: 3, scale: 'rank', factor: 5, distance: 'euclidean' },
    recipe: 'Ranks from 0 to 5; Euclidean',
  },
  {
    id: 'breast-cancer',
    title: 'Breast cancer',
    settings: { k: 2, scale: 'minmax', factor: 5, distance: 'euclidean' },
    recipe: 'Min–max from 0 to 5; Euclidean',
    doubt:
      'Two clusters that stand for two classes have a purity equal to their accuracy, so the paper’s own tables disagree here. Its ARI looks rounded to two places.',
  },
  {
    id: 'vote',
    title: 'Vote',
    settings: { k: 2, missing: 'drop', distance: 'matching' },
    recipe: 'Complete rows; simple matching',
  },
  {
    id: 'soybean',
    title: 'Soybean',
    settings: { k: 4, scale: 'rank', distance: 'manhattan' },
    recipe: 'Precipitation, crop history and germination by rank, the rest as categories; Manhattan',
    numbers: [3, 6, 10],
    doubt:
      'The paper does not name its three ordinal columns. We took three that give its result, and not every three do.',
    ownCopy: { name: 'Soybean (Small)', file: 'soybean-small.data', rows: 47, features: 35 },
  },
  {
    id: 'heart',
    title: 'Heart',
    settings: { k: 2, scale: 'minmax', distance: 'manhattan' },
    recipe: 'Five measurements by min–max, the rest as categories; Manhattan',
    numbers: [1, 4, 5, 8, 10],
    doubt: 'The paper does not say how it codes the categories as numbers, and the start depends on that.',
  },
  {
    id: 'credit',
    title: 'Credit',
    settings: { k: 2, missing: 'drop', scale: 'minmax', distance: 'euclidean' },
    recipe: 'Complete rows; six measurements by min–max, the rest as categories; Euclidean',
    numbers: [2, 3, 8, 11, 14, 15],
    doubt:
      'The paper does not say how it codes the letters as numbers, and the start depends on that. We go by the alphabet.',
    ownCopy: {
      name: 'Credit Approval',
      file: 'crx.data',
      rows: 690,
      features: 15,
      names: Array.from({ length: 15 }, (_, index) => `A${index + 1}`),
    },
  },
  {
    id: 'zoo',
    title: 'Zoo',
    settings: { k: 7, scale: 'minmax', distance: 'manhattan' },
    recipe: 'Legs by min–max, the rest as yes or no; Manhattan',
    doubt:
      'Many animals tie, so the result depends on the order of the rows, which the paper does not give. Nor does it say how F weighs the classes; ours weighs them by size.',
  },
];
