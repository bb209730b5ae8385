import { total } from '../../ui/total.ts';
/** Lays the rows out as the bars of a silhouette plot, in pixels from the top. */

export interface Bar {
  cluster: number;
  /** The rows that it stands for, by falling silhouette: one, unless there are more rows than pixels. */
  rows: Int32Array;
  /** Their mean. */
  silhouette: number;
  top: number;
  bottom: number;
}

export interface Layout {
  bars: Bar[];
  /** The middle of each cluster's band. */
  middles: number[];
  height: number;
}

const USUAL_HEIGHT = 380;
const THICKEST_BAR = 14;
/** A band has room for its name, and a gap below it. */
const LEAST_BAND = 14;
const GAP = 6;
/** Silhouettes are sorted to within 2 / STEPS, which is far finer than a pixel. */
const STEPS = 2 ** 14;

/** A stable sort by a whole key below `keys`. Counting, not comparing, keeps a million rows quick. */
function sortedBy(rows: Int32Array, keyOf: ArrayLike<number>, keys: number): Int32Array {
  const starts = new Int32Array(keys + 1);
  for (let at = 0; at < rows.length; at++) starts[keyOf[rows[at]] + 1]++;
  for (let key = 0; key < keys; key++) starts[key + 1] += starts[key];
  const sorted = new Int32Array(rows.length);
  for (let at = 0; at < rows.length; at++) sorted[starts[keyOf[rows[at]]]++] = rows[at];
  return sorted;
}

/** The clustered rows by cluster, then by falling silhouette. */
function plotOrder(labels: Int32Array, byRow: Float64Array, count: number, k: number): Int32Array {
  const rows = new Int32Array(count);
  const steps = new Uint16Array(labels.length);
  for (let row = 0, next = 0; row < labels.length; row++) {
    if (labels[row] < 0) continue;
    rows[next++] = row;
    steps[row] = ((1 - byRow[row]) / 2) * (STEPS - 1);
  }
  return sortedBy(sortedBy(rows, steps, STEPS), labels, k);
}

function meanOf(rows: Int32Array, byRow: Float64Array): number {
  let sum = 0;
  for (let at = 0; at < rows.length; at++) sum += byRow[rows[at]];
  return sum / rows.length;
}

export function layOut(labels: Int32Array, sizes: number[], byRow: Float64Array): Layout {
  const allRows = total(sizes);
  const order = plotOrder(labels, byRow, allRows, sizes.length);
  const perRow = Math.min(THICKEST_BAR, USUAL_HEIGHT / allRows);
  const layout: Layout = { bars: [], middles: [], height: 0 };
  let first = 0;
  for (const [cluster, size] of sizes.entries()) {
    const band = Math.max(LEAST_BAND, Math.round(size * perRow));
    const count = Math.min(size, band);
    const rowAt = (bar: number) => first + Math.round((bar * size) / count);
    const pixelAt = (bar: number) => layout.height + Math.round((bar * band) / count);
    for (let bar = 0; bar < count; bar++) {
      const rows = order.subarray(rowAt(bar), rowAt(bar + 1));
      const silhouette = meanOf(rows, byRow);
      layout.bars.push({ cluster, rows, silhouette, top: pixelAt(bar), bottom: pixelAt(bar + 1) });
    }
    layout.middles.push(layout.height + band / 2);
    layout.height += band + GAP;
    first += size;
  }
  return layout;
}

/** The rows of the bars that lie between two heights, given in either order. */
export function rowsBetween({ bars }: Layout, from: number, to: number): Int32Array {
  const met = bars.filter(({ top, bottom }) => bottom > Math.min(from, to) && top <= Math.max(from, to));
  if (met.length === 0) return new Int32Array();
  // Neighbouring bars are neighbouring stretches of one array.
  const { buffer, byteOffset } = met[0].rows;
  return new Int32Array(
    buffer,
    byteOffset,
    met.reduce((sum, { rows }) => sum + rows.length, 0),
  );
}
