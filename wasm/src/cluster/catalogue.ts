import type { Distance, Scale } from './settings.ts';

/** Something a user can pick, with a line of plain explanation. */
export interface Choice<Name extends string = string> {
  name: Name;
  title: string;
  summary: string;
}

export interface Parameter extends Choice {
  initial: number;
  min: number;
  max: number;
  whole: boolean;
}

export interface Method extends Choice {
  family: 'medoids' | 'means' | 'hierarchy';
  citation: string;
  parameters: Parameter[];
  /** The result depends on `seed`. */
  random: boolean;
  takesStart: boolean;
  /** What the method can cluster: anything, columns of any type but no distance matrix, or numeric columns alone. */
  takes: 'distances' | 'columns' | 'numbers';
  defaultDistance: Distance;
}

/** Everything that the engine offers. Forms, help and comparison grids are made from it. */
export interface Catalogue {
  methods: Method[];
  scales: Choice<Scale>[];
  distances: Choice<Distance>[];
  maxK: number;
}
