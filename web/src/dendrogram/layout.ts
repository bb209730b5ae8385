/** Where a tree's nodes lie. Nodes are numbered as in `Tree`: rows first, then merges. */
import type { Tree } from 'medoidlab';

export interface Layout {
  tree: Tree;
  /** The rows of the table, the left-out ones too: merge i is node `rows + i`. */
  rows: number;
  /** The rows of the tree, from left to right. */
  leaves: Int32Array;
  /** For each node, where its rows begin in `leaves`, and how many they are. */
  first: Int32Array;
  size: Int32Array;
  /** For each node, its place along `leaves` and its height. `x` is NaN for a left-out row. */
  x: Float64Array;
  y: Float64Array;
}

/** It takes no recursion, since a tree can be as deep as it has rows. */
export function layOut(tree: Tree, rows: number): Layout {
  const { left, right, heights } = tree;
  const nodes = rows + heights.length;
  const size = new Int32Array(nodes).fill(1);
  for (let merge = 0; merge < heights.length; merge++) size[rows + merge] = size[left[merge]] + size[right[merge]];

  const first = new Int32Array(nodes);
  for (let merge = heights.length - 1; merge >= 0; merge--) {
    first[left[merge]] = first[rows + merge];
    first[right[merge]] = first[rows + merge] + size[left[merge]];
  }

  const leaves = new Int32Array(heights.length + 1);
  const x = new Float64Array(nodes).fill(Number.NaN);
  const y = new Float64Array(nodes);
  y.set(heights, rows);
  for (let merge = 0; merge < heights.length; merge++) {
    for (const child of [left[merge], right[merge]]) {
      if (child >= rows) continue;
      leaves[first[child]] = child;
      x[child] = first[child] + 0.5;
    }
    x[rows + merge] = (x[left[merge]] + x[right[merge]]) / 2;
  }
  return { tree, rows, leaves, first, size, x, y };
}

export const rowsUnder = ({ leaves, first, size }: Layout, node: number): Int32Array =>
  leaves.subarray(first[node], first[node] + size[node]);

/** For each node, the value that all of its rows share, or -1. */
export function sharedValues({ tree, rows, size }: Layout, ofRow: (row: number) => number): Int32Array {
  const values = new Int32Array(size.length);
  for (let row = 0; row < rows; row++) values[row] = ofRow(row);
  tree.left.forEach((left, merge) => {
    values[rows + merge] = values[left] === values[tree.right[merge]] ? values[left] : -1;
  });
  return values;
}

/**
 * The height that shows every merge whose two parts lie between `from` and `to`. Merges just outside count in part, so
 * that it changes smoothly as the view moves.
 */
export function heightInView({ tree, x }: Layout, from: number, to: number): number {
  let top = 0;
  tree.heights.forEach((height, merge) => {
    const outside = Math.max(0, from - x[tree.left[merge]], x[tree.right[merge]] - to) / (to - from);
    top = Math.max(top, height * Math.max(0, 1 - outside) ** 2);
  });
  return top;
}
