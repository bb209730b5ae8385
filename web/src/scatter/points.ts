/** One entry a row. A row whose x or y is NaN is not drawn. */
export interface Points {
  x: ArrayLike<number>;
  y: ArrayLike<number>;
  /** Each row's cluster, which gives its colour and shape. Without one, or at -1, a row is grey. */
  labels?: ArrayLike<number>;
}

export type Range = readonly [low: number, high: number];

/** A rectangle in the data's own units. */
export interface Domain {
  x: Range;
  y: Range;
}

export interface Axis {
  title: string;
  /** Names for the positions 0, 1, 2 and so on, in place of numbers. */
  levels?: readonly string[];
  format?(value: number): string;
  /** Leaves the numbers off, where they mean nothing. */
  bare?: boolean;
}

export const clusterOf = ({ labels }: Points, row: number): number => labels?.[row] ?? -1;

export const within = (value: number, [low, high]: Range): boolean => value >= low && value <= high;

const MARGIN = 0.05;

function paddedRange(values: ArrayLike<number>, others: ArrayLike<number>): Range {
  let low = Infinity;
  let high = -Infinity;
  for (let row = 0; row < values.length; row++) {
    if (!Number.isFinite(others[row])) continue;
    if (values[row] < low) low = values[row];
    if (values[row] > high) high = values[row];
  }
  return low <= high ? [low - MARGIN * (high - low), high + MARGIN * (high - low)] : [0, 0];
}

/** A little more than the points cover. It has no width along an axis on which they all agree. */
export const fitDomain = ({ x, y }: Points): Domain => ({ x: paddedRange(x, y), y: paddedRange(y, x) });
