/** The tree as a few SVG paths, with no more detail than the pixels can show. */
import type { Frame } from '../scatter/frame.ts';
import type { Layout } from './layout.ts';

/** A branch narrower than this many pixels is drawn as one wedge. */
const LEAST_WIDTH = 7;

interface Branches {
  /** -1 for branches that hold several clusters. */
  cluster: number;
  faded: boolean;
  lines: string;
  wedges: string;
}

interface BranchOptions {
  /** For each node its cluster, or -1. */
  clusters: Int32Array;
  isFaded(node: number): boolean;
  /** How many merges to draw. */
  made: number;
}

const clamp = (value: number, low: number, length: number) => Math.min(Math.max(value, low), low + length);

export function branchesOf(layout: Layout, frame: Frame, { clusters, isFaded, made }: BranchOptions): Branches[] {
  const { tree, rows, first, size, x, y } = layout;
  const [from, to] = frame.domain.x;
  const leastSize = (LEAST_WIDTH * (to - from)) / frame.width;
  const across = (place: number) => Math.round(2 * clamp(frame.x(place), frame.left, frame.width)) / 2;
  const up = (height: number) => Math.round(2 * clamp(frame.y(height), frame.top, frame.height)) / 2;

  // Sets, because a long chain of merges draws the same pixels many times.
  const groups = new Map<number, { cluster: number; faded: boolean; lines: Set<string>; wedges: Set<string> }>();
  function groupOf(node: number) {
    const cluster = clusters[node];
    const faded = isFaded(node);
    const key = 2 * cluster + Number(faded);
    const group = groups.get(key) ?? { cluster, faded, lines: new Set(), wedges: new Set() };
    groups.set(key, group);
    return group;
  }

  const pending = [size.length - 1];
  for (let node = pending.pop(); node !== undefined; node = pending.pop()) {
    const end = first[node] + size[node];
    if (node < rows || end <= from || first[node] >= to) continue;
    const children = [tree.left[node - rows], tree.right[node - rows]];
    if (node - rows >= made) {
      pending.push(...children);
    } else if (size[node] < leastSize && clusters[node] >= 0) {
      groupOf(node).wedges.add(`M${across(x[node])} ${up(y[node])}L${across(first[node])} ${up(0)}H${across(end)}Z`);
    } else {
      pending.push(...children);
      const [start, stop] = children.map((child) => across(x[child]));
      if (y[node] <= frame.domain.y[1] && start < stop) groupOf(node).lines.add(`M${start} ${up(y[node])}H${stop}`);
      for (const child of children) {
        const [foot, head] = [up(y[child]), up(y[node])];
        if (x[child] < from || x[child] > to || foot === head) continue;
        groupOf(child).lines.add(`M${across(x[child])} ${foot}V${head}`);
      }
    }
  }
  return [...groups.values()]
    .map((group) => ({ ...group, lines: [...group.lines].join(''), wedges: [...group.wedges].join('') }))
    .sort((a, b) => Number(b.faded) - Number(a.faded) || a.cluster - b.cluster);
}
