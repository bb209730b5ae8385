import type { Clustering } from '../cluster/clustering.ts';
import type { Engine } from '../engine/engine.ts';
import type { Hooks } from '../hooks.ts';
import type { Table } from '../table/table.ts';
import type { Partition, Silhouettes } from '../validity/scores.ts';
import type { Profile } from './profile.ts';
import type { OddRows, RowExplanation } from './rows.ts';

export type * from './profile.ts';
export type * from './rows.ts';

export function explainCalls(engine: Engine) {
  return {
    /** Each column by cluster, the columns ranked by how much they separate the clusters, and a sentence for each. */
    profile: (table: Table, { labels, medoids }: Pick<Clustering, 'labels' | 'medoids'>, hooks?: Hooks): Profile =>
      engine.call('profile', { table, labels, k: medoids.length }, hooks),

    /** The rows on a border between clusters, and those far from their medoid. */
    oddRows: (
      { labels, distances, medoids }: Pick<Clustering, 'labels' | 'distances' | 'medoids'>,
      silhouettes: Silhouettes | null,
    ): OddRows => engine.call('oddRows', { labels, distances, k: medoids.length, silhouettes }),

    /** A row's distance to each medoid, column by column. */
    explainRow: (table: Table, { settings, medoids }: Partition, row: number, hooks?: Hooks): RowExplanation =>
      engine.call('explainRow', { table, settings, medoids, row }, hooks),
  };
}
