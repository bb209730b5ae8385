/** One step of a run or a lesson, as plain data. `player/` draws it. */
import type { Tree } from 'medoidlab';

export interface Point {
  x: number;
  y: number;
}

/** Where the rows lie. */
export interface Plane {
  /** One for each row of the table. */
  x: ArrayLike<number>;
  y: ArrayLike<number>;
  /** The rows that are drawn: on a big table, a sample. */
  rows: number[];
  /** The axes' titles, where positions are the rows' own values. A map has none. */
  axes?: [string, string];
  caption?: string;
  /** A row's short name, to write beside it. */
  tag(row: number): string;
}

/** What a cluster gathers round. A `knot` only ties its members' spokes together. */
export interface Hub extends Point {
  kind: 'medoid' | 'centre' | 'knot';
  cluster: number;
  name: string;
}

export interface Picture {
  kind: 'picture';
  title: string;
  plane: Plane;
  /** Each row's cluster. A row without one is grey. */
  labels?: ArrayLike<number>;
  /** Names for the clusters, where they have any. */
  legend?: string[];
  hubs?: Hub[];
  /** Joins each row to its cluster's hub. */
  spokes?: boolean;
  /** Fades every other row. */
  focus?: (row: number) => boolean;
  ringed?: number[];
  /** Moves that were made or tried. */
  arrows?: [Point, Point][];
}

export interface Line {
  cells: (string | number | null)[];
  /** Shows this cluster's mark before the first cell. */
  cluster?: number;
  marked?: boolean;
  /** The index of the cell that won. */
  best?: number;
}

/** A table that can be checked with a calculator. */
export interface Working {
  kind: 'table';
  title: string;
  caption?: string;
  header: string[];
  lines: Line[];
}

export interface Bars {
  kind: 'bars';
  title: string;
  bars: { name: string; value: number; marked?: boolean }[];
  /** The end of the scale, for two charts that must share one. */
  most?: number;
}

/** A dendrogram, as far as it has grown. */
export interface GrowingTree {
  kind: 'tree';
  title: string;
  tree: Tree;
  /** How many of the merges have been made. */
  made: number;
  labels: Int32Array;
  tag(row: number): string;
}

export type Panel = Picture | Working | Bars | GrowingTree;

export interface Question {
  ask: string;
  options: string[];
  /** The index of the option that the computed result bears out. */
  answer: number;
  because: string;
}

export interface Slide {
  title: string;
  text: string;
  /** TeX, made of numbers and tags only. */
  formulas?: string[];
  /** One or two things to look at. */
  panels: Panel[];
  /** Two panels need width more than height, so the words go below them. */
  wide?: boolean;
  working?: Working[];
  question?: Question;
}
