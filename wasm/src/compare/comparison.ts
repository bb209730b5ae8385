import type { Note } from '../cluster/clustering.ts';
import type { Distance, Scale, Settings } from '../cluster/settings.ts';
import type { Hooks } from '../hooks.ts';
import type { Spread } from './spread.ts';

export interface CompareSettings extends Omit<Settings, 'method' | 'scale' | 'distance' | 'start' | 'trace'> {
  /** Default: all of the catalogue. */
  methods?: string[];
  /** Default: the paper's four, `none`, `z`, `minmax` and `rank`. */
  scales?: Scale[];
  /** Default `euclidean`, for every method. */
  distance?: Distance;
  /** How many seeds a random method gets, from `seed` up, as far as they fit in `patience`. Default 5. */
  seeds?: number;
  /** A run that is estimated to take more seconds than this on one core is left out. Default 5. */
  patience?: number;
}

export interface CompareHooks extends Hooks {
  /** Called with the empty grid, and again whenever a cell is filled. */
  onUpdate?: (comparison: Comparison) => void;
}

/** A score is null where it is undefined; the four against the truth are so without a truth column. */
export interface Measures {
  accuracy: number | null;
  ari: number | null;
  purity: number | null;
  f: number | null;
  silhouette: number | null;
  /** Comparable only within one scaling. For k-means, the sum of squares. */
  cost: number;
  /** Null for a linkage. */
  iterations: number | null;
  /** From typed columns to labels. */
  seconds: number;
}

export type Measure = keyof Measures;

/** The measures are those of the first seed: `lab.cluster(table, settings)` gives that very run. */
export interface ComparedRun extends Measures {
  settings: Settings;
  /** How many seeds ran. */
  seeds: number;
  /** Over the seeds, where there are several. */
  spread: Partial<Record<Measure, Spread>> | null;
}

/** A cell with neither `run` nor `error` is still to come. */
export interface ComparisonCell {
  method: string;
  scale: Scale;
  run?: ComparedRun;
  /** Why the method did not run. */
  error?: string;
}

/** The adjusted Rand index between two methods' clusters under one scaling. */
export interface MethodAgreement {
  scale: Scale;
  methods: [string, string];
  ari: number | null;
}

export interface Comparison {
  /** Null for a distance matrix. */
  distance: Distance | null;
  methods: string[];
  /** The scalings that give different distances. */
  scales: Scale[];
  /** For each scaling that was asked for, the one in `scales` that gives the same distances. */
  sameAs: Partial<Record<Scale, Scale>>;
  /** One for each method and scaling, method by method. */
  cells: ComparisonCell[];
  agreements: MethodAgreement[];
  notes: Note[];
}
