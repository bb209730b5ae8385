/** Between the height of a cut and the number of clusters that it leaves. */
import type { Tree } from 'medoidlab';

/** The cut lies this far above the top merge for one cluster, as a share of its height. */
export const HEADROOM = 0.06;

export class Cuts {
  /** Highest first. Where heights fall along the merges, a cut still undoes as many as lie above it. */
  readonly #heights: Float64Array;
  /** Identical rows, which join at height 0, cannot be parted. */
  readonly most: number;

  constructor(tree: Tree, maxK: number) {
    this.#heights = tree.heights.toSorted().reverse();
    this.most = Math.min(maxK, this.#above(0) + 1);
  }

  #above(height: number): number {
    const index = this.#heights.findIndex((other) => other <= height);
    return index < 0 ? this.#heights.length : index;
  }

  clustersAt(height: number): number {
    return Math.min(this.#above(height) + 1, this.most);
  }

  /** Midway between the last merge that is kept and the first that is undone. */
  heightFor(k: number): number {
    const heights = this.#heights;
    return k <= 1 ? heights[0] * (1 + HEADROOM / 2) : ((heights[k - 2] ?? 0) + (heights[k - 1] ?? 0)) / 2;
  }
}

/** How many merges lie lower than one of their parts. */
export function countInversions({ left, right, heights }: Tree, rows: number): number {
  const heightOf = (node: number) => (node < rows ? 0 : heights[node - rows]);
  const ROUNDING = 1 + 1e-9;
  return heights.filter((height, merge) => height * ROUNDING < Math.max(heightOf(left[merge]), heightOf(right[merge])))
    .length;
}
