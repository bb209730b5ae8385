export type Scale = 'none' | 'z' | 'sd' | 'range' | 'max' | 'mean' | 'minmax' | 'rank' | 'robust';
export type Distance = 'gower' | 'euclidean' | 'manhattan' | 'chebyshev' | 'canberra' | 'matching';

/**
 * How columns become distances. With neither `scale` nor `distance` the method's default applies, which is Gower for
 * most. With one of them, the other is `z` or `euclidean`. A distance matrix needs neither.
 */
export interface Preparation {
  scale?: Scale;
  /** The top of the `minmax` and `rank` scales. Default 1. */
  factor?: number;
  distance?: Distance;
  /** Keep rows that have missing cells (the default), or drop them. */
  missing?: 'keep' | 'drop';
}

export interface Settings extends Preparation {
  k: number;
  /** A name from the catalogue. Default `auto`. */
  method?: string;
  /** Which rows may be medoids: those with no more gaps than the median row (the default), or any. */
  medoids?: 'fullest' | 'any';
  /** k starting rows, for methods whose catalogue entry has `takesStart`. */
  start?: number[];
  /** For random methods. Default 1. */
  seed?: number;
  /** Values for the method's own parameters, by the names in its catalogue entry. */
  parameters?: Record<string, number>;
  /** Record the run's steps. The result is the same either way. */
  trace?: boolean;
}

/** Settings with every default filled in. Passing them back repeats the run. */
export type ResolvedSettings = Required<Omit<Settings, 'start' | 'trace'>> & Pick<Settings, 'start'>;
