import type { Distance, Scale } from '../cluster/settings.ts';

interface Defaults {
  scales: Scale[];
  distance: Distance;
  seeds: number;
  patience: number;
}

export const COMPARE_DEFAULTS: Defaults = {
  scales: ['none', 'z', 'minmax', 'rank'],
  distance: 'euclidean',
  seeds: 5,
  patience: 5,
};

export const MOST_SEEDS = 100;
