import type { Table } from 'medoidlab';
import { useEffect, useRef, useState } from 'preact/hooks';
import { describeFailure, type RemoteLab } from '../../engine/tasks.ts';
import { useEngine } from '../../engine/use-engine.ts';
import { matchClusters } from '../../teaching/match-clusters.ts';
import type { Dot } from '../../teaching/shapes.ts';
import { useLatest } from '../../ui/use-latest.ts';
import { AS_DRAWN, type Sketch } from './sketch.ts';

/** What one method makes of the points. */
export interface Side {
  labels: number[];
  /** By cluster: the medoid's row, and the medoid's or centre's position. */
  middles: { row: number; x: number; y: number }[];
  error?: string;
}

export interface Clusters {
  points: Dot[];
  sides: Side[];
  ari: number | null;
}

async function clusterSide(lab: RemoteLab, table: Table, k: number, method: string, like: number[]): Promise<Side> {
  try {
    const { labels, medoids, centres } = await lab.cluster(table, { ...AS_DRAWN, k, method });
    const numbers = matchClusters(labels, like, k);
    // A column in which all the points agree is left out of the centres.
    const varies = table.columns.map(({ values }) => values.some((value) => value !== values[0]));
    const middles = numbers.map((_, number) => {
      const cluster = numbers.indexOf(number);
      const centre = centres.slice((cluster * centres.length) / k);
      const [x, y] = table.columns.map(({ values }, axis) => (varies[axis] ? (centre.shift() ?? 0) : values[0]));
      return { row: medoids[cluster], x, y };
    });
    return { labels: Array.from(labels, (label) => numbers[label]), middles };
  } catch (error) {
    return { labels: [], middles: [], error: describeFailure(error) };
  }
}

/** The labels that `clusters` gave to these points, some of which may since have moved, come or gone. */
export function carryOver({ points: before, sides }: Clusters, side: number, points: Dot[]): number[] {
  const { labels } = sides[side];
  if (points.length === before.length) return points.map((_, row) => labels[row] ?? -1);
  const byPlace = new Map(before.map((point, row) => [String(point), labels[row]]));
  return points.map((point) => byPlace.get(String(point)) ?? -1);
}

/** Both methods' clusters. A run is never cut short by the next move, so that results keep coming during a drag. */
export function useClusters(wanted: Sketch): { clusters?: Clusters; busy: boolean } {
  const [asked, ask] = useState(wanted);
  const shown = useRef<Clusters | undefined>(undefined);
  const job = useEngine(
    async (lab): Promise<Clusters> => {
      const { points, k, methods } = asked;
      if (points.length <= k) return { points, sides: methods.map(() => ({ labels: [], middles: [] })), ari: null };
      const table = await lab.tableFromColumns({ x: points.map(([x]) => x), y: points.map(([, y]) => y) });
      const left = await clusterSide(
        lab,
        table,
        k,
        methods[0],
        shown.current ? carryOver(shown.current, 0, points) : [],
      );
      const right = await clusterSide(lab, table, k, methods[1], left.labels);
      const ari = left.error || right.error ? null : (await lab.agreement(left.labels, right.labels)).ari;
      return { points, sides: [left, right], ari };
    },
    [asked],
  );
  shown.current = useLatest(job.value);
  const behind = asked.points !== wanted.points || asked.k !== wanted.k || asked.methods !== wanted.methods;
  useEffect(() => {
    if (behind && job.status !== 'running') ask(wanted);
  });
  return { clusters: shown.current, busy: behind || job.status === 'running' };
}
