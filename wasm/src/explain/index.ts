import type { Clustering } from '../cluster/clustering.ts';
import type { Engine } from '../engine/engine.ts';
import type { Hooks } from '../hooks.ts';
import type { Table } from '../table/table.ts';
import type { Partition, Silhouettes } from '../validity/scores.ts';
import { describeClusters } from './describe.ts';
import type { ColumnProfile, Profile } from './profile.ts';
import type { OddRows, RowExplanation } from './rows.ts';
import { ruleOf } from './rule.ts';

export type * from './profile.ts';
export type * from './rows.ts';

export function explainCalls(engine: Engine) {
  return {
    /** Each column by cluster, the columns ranked by how much they separate the clusters, and a sentence for each. */
    profile(table: Table, { labels, sizes }: Pick<Clustering, 'labels' | 'sizes'>, hooks?: Hooks): Profile {
      const request = { table, labels, k: sizes.length };
      const ranked: Omit<ColumnProfile, 'name'>[] = table.matrix ? [] : engine.call('profile', request, hooks);
      // The engine counts only the features.
      const features = [...table.columns.keys()].filter((index) => table.columns[index].role === 'feature');
      const columns = ranked.map((profile) => {
        const column = features[profile.column];
        return { ...profile, column, name: table.columns[column].name };
      });
      return { columns, clusters: describeClusters(table, columns, sizes) };
    },

    /** The rows on a border between clusters, and those far from their medoid. */
    oddRows: (
      { labels, distances, sizes }: Pick<Clustering, 'labels' | 'distances' | 'sizes'>,
      silhouettes: Silhouettes | null,
    ): OddRows =>
      engine.call('oddRows', {
        labels,
        distances,
        k: sizes.length,
        silhouettes: silhouettes?.byRow,
        neighbours: silhouettes?.neighbours,
      }),

    /** A row's distance to each medoid, column by column. */
    explainRow(
      table: Table,
      { settings, medoids }: Omit<Partition, 'labels'>,
      row: number,
      hooks?: Hooks,
    ): RowExplanation {
      const parts: Omit<RowExplanation, 'rule'> = engine.call('explainRow', { table, settings, medoids, row }, hooks);
      return { ...parts, rule: ruleOf(table, settings.distance, parts.medoids) };
    },
  };
}
