/** The clusters that stand part of the way up a tree. */
import type { Clustering, Tree } from 'medoidlab';

/** Each node's size, and its founder: the row reached by always going down to the larger child. */
function descend({ left, right }: Tree, rows: number) {
  const sizes = new Int32Array(rows + left.length).fill(1);
  const founders = Int32Array.from(sizes.keys());
  for (let merge = 0; merge < left.length; merge++) {
    sizes[rows + merge] = sizes[left[merge]] + sizes[right[merge]];
    founders[rows + merge] = founders[sizes[right[merge]] > sizes[left[merge]] ? right[merge] : left[merge]];
  }
  return { sizes, founders };
}

/** A colour for each founder. A group keeps its colour as it grows, and the last k have those of the result. */
function colours({ left, right }: Tree, founders: Int32Array, { labels, sizes }: Clustering): Int32Array {
  const colour = labels.slice();
  for (let merge = left.length - sizes.length, next = sizes.length; merge >= 0; merge--) {
    const survivor = founders[labels.length + merge];
    colour[founders[left[merge]] === survivor ? founders[right[merge]] : founders[left[merge]]] = next++;
  }
  return colour;
}

/** The groups after some number of merges. */
export interface Groups {
  /** Each row's colour, or -1 while it is alone. */
  labels(): Int32Array;
  sizeOf(row: number): number;
  together(a: number, b: number): boolean;
}

/** Gives the groups after any number of merges. What all of them share is worked out once. */
export function groupsOf(clustering: Clustering, tree: Tree): (made: number) => Groups {
  const rows = clustering.labels.length;
  const { sizes, founders } = descend(tree, rows);
  const colour = colours(tree, founders, clustering);
  const nodes = Int32Array.from(sizes.keys());
  return (made) => {
    const tops = nodes.slice();
    for (let merge = made - 1; merge >= 0; merge--) {
      tops[tree.left[merge]] = tops[rows + merge];
      tops[tree.right[merge]] = tops[rows + merge];
    }
    return {
      labels: () => tops.slice(0, rows).map((top) => (top < rows ? -1 : colour[founders[top]])),
      sizeOf: (row) => sizes[tops[row]],
      together: (a, b) => tops[a] === tops[b],
    };
  };
}
