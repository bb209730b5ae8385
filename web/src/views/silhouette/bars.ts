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
/** A row, and a rounded silhouette, each fit in 21 bits. */
const FIELD = 2 ** 21;

/** The clustered rows by cluster, then by falling silhouette. Sorting plain numbers keeps a million rows quick. */
function plotOrder(labels: Int32Array, byRow: Float64Array, count: number): Int32Array {
  const keys = new Float64Array(count);
  for (let row = 0, next = 0; row < labels.length; row++) {
    if (labels[row] < 0) continue;
    keys[next++] = (labels[row] * FIELD + Math.round(((1 - byRow[row]) / 2) * (FIELD - 1))) * FIELD + row;
  }
  keys.sort();
  const order = new Int32Array(count);
  for (let index = 0; index < count; index++) order[index] = keys[index] - Math.floor(keys[index] / FIELD) * FIELD;
  return order;
}

export function layOut(labels: Int32Array, sizes: number[], byRow: Float64Array): Layout {
  const total = sizes.reduce((sum, size) => sum + size);
  const order = plotOrder(labels, byRow, total);
  const perRow = Math.min(THICKEST_BAR, USUAL_HEIGHT / total);
  const layout: Layout = { bars: [], middles: [], height: 0 };
  let first = 0;
  for (const [cluster, size] of sizes.entries()) {
    const band = Math.max(LEAST_BAND, Math.round(size * perRow));
    const count = Math.min(size, band);
    const rowAt = (bar: number) => first + Math.round((bar * size) / count);
    const pixelAt = (bar: number) => layout.height + Math.round((bar * band) / count);
    for (let bar = 0; bar < count; bar++) {
      const rows = order.subarray(rowAt(bar), rowAt(bar + 1));
      const silhouette = rows.reduce((sum, row) => sum + byRow[row], 0) / rows.length;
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
