import type { Clustering } from '../cluster/clustering.ts';
import type { Engine } from '../engine/engine.ts';
import type { Hooks } from '../hooks.ts';
import type { Table } from '../table/table.ts';
import type { Bound } from './bound.ts';
import { gapSentence } from './sentence.ts';

export type { Bound };

export function boundCalls(engine: Engine) {
  return {
    /**
     * Proves how close a clustering of this table is to the best possible. Refuses k-means, and more than 5,000 rows.
     */
    bound: (table: Table, clustering: Pick<Clustering, 'settings' | 'medoids' | 'labels'>, hooks?: Hooks): Bound => {
      const { settings, medoids, labels } = clustering;
      const found = engine.call<Omit<Bound, 'sentence'>>('bound', { table, settings, medoids, labels }, hooks);
      return { ...found, sentence: gapSentence(found.gap, found.proven) };
    },
  };
}
