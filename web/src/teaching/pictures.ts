import type { Run } from './run.ts';
import type { Hub, Picture, Plane, Point } from './slide.ts';

export const pointOf = ({ x, y }: Plane, row: number): Point => ({ x: x[row], y: y[row] });

export const picture = ({ plane }: Run, title: string, parts: Partial<Picture> = {}): Picture => ({
  kind: 'picture',
  title,
  plane,
  ...parts,
});

export const medoidHubs = ({ plane, clusterOf }: Run, medoids: number[]): Hub[] =>
  medoids.map((row, slot) => ({
    ...pointOf(plane, row),
    kind: 'medoid',
    cluster: clusterOf(slot),
    name: plane.tag(row),
  }));

/** From the run's own order of medoids to the clusters' numbers. */
export const asClusters = ({ clusterOf }: Run, slots: Int32Array): Int32Array =>
  slots.map((slot) => (slot < 0 ? slot : clusterOf(slot)));

/** The rows, each tied to its medoid. */
export const gathered = (run: Run, title: string, medoids: number[], slots: Int32Array, parts?: Partial<Picture>) =>
  picture(run, title, { labels: asClusters(run, slots), hubs: medoidHubs(run, medoids), spokes: true, ...parts });

/** The middle of each cluster's drawn rows. */
export function middles(plane: Plane, labels: ArrayLike<number>): Map<number, Point> {
  const sums = new Map<number, Point & { count: number }>();
  for (const row of plane.rows) {
    const { x = 0, y = 0, count = 0 } = sums.get(labels[row]) ?? {};
    if (labels[row] >= 0) sums.set(labels[row], { x: x + plane.x[row], y: y + plane.y[row], count: count + 1 });
  }
  return new Map([...sums].map(([cluster, { x, y, count }]) => [cluster, { x: x / count, y: y / count }]));
}

/** A run's result. */
export function outcome(run: Run, title: string): Picture {
  const { labels, medoids } = run.clustering;
  if (run.method.family === 'hierarchy') return picture(run, title, { labels });
  const hubs =
    run.method.family === 'means'
      ? [...middles(run.plane, labels)].map(([cluster, at]): Hub => ({ ...at, kind: 'centre', cluster, name: '' }))
      : medoidHubs({ ...run, clusterOf: (cluster) => cluster }, medoids);
  return picture(run, title, { labels, hubs, spokes: true });
}
