/** A name is pinned to a row, so it stays with its cluster when a new run numbers the clusters differently. */
import { computed } from '@preact/signals';
import { annotate, clustering, project } from './store.ts';

const pins = computed(() => project.value.names);

/** One for each cluster. Where two named clusters have merged, neither name is true of the whole, so none is used. */
export const clusterNames = computed((): string[] => {
  const shown = clustering.value;
  if (!shown) return [];
  return shown.sizes.map((_, cluster) => {
    const found = pins.value.filter(({ row }) => shown.labels[row] === cluster);
    return found.length === 1 ? found[0].name : `Cluster ${cluster + 1}`;
  });
});

/** For exports, which leave out names that nobody chose. */
export const givenNames = (): string[] | undefined => (pins.peek().length > 0 ? clusterNames.peek() : undefined);

export const clusterName = (cluster: number): string =>
  cluster < 0 ? 'Left out' : (clusterNames.value[cluster] ?? `Cluster ${cluster + 1}`);

/** An empty name brings back "Cluster 1". */
export function nameCluster(cluster: number, name: string): void {
  const shown = clustering.peek();
  if (!shown) return;
  const others = pins.peek().filter(({ row }) => shown.labels[row] !== cluster);
  annotate({ names: name.trim() ? [...others, { row: shown.medoids[cluster], name: name.trim() }] : others });
}
