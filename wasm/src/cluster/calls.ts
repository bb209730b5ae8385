import type { Engine } from '../engine/engine.ts';
import type { Hooks } from '../hooks.ts';
import type { Table } from '../table/table.ts';
import type { Catalogue } from './catalogue.ts';
import type { Assignment, Clustering, ScaledTable } from './clustering.ts';
import type { Preparation, Settings } from './settings.ts';

export function clusterCalls(engine: Engine) {
  return {
    /** The methods, scalings and distances on offer. */
    catalogue: (): Catalogue => engine.call('catalogue', {}),

    /** Clusters the table's feature columns, or its distance matrix. */
    cluster: (table: Table, settings: Settings, hooks?: Hooks): Clustering =>
      engine.call('cluster', { table, settings }, hooks),

    /** Gives each row to the nearest of these medoid rows; the earlier one wins a tie. */
    assign: (table: Table, settings: Preparation, medoids: number[], hooks?: Hooks): Assignment =>
      engine.call('assign', { table, settings, medoids }, hooks),

    /** The distance from each of `from` to each of `to`, one row of results after another. NaN for a left-out row. */
    distances: (table: Table, settings: Preparation, from: number[], to: number[], hooks?: Hooks): Float64Array =>
      engine.call('distances', { table, settings, from, to }, hooks),

    /** The table as the methods see it. */
    scale: (table: Table, settings: Preparation, hooks?: Hooks): ScaledTable =>
      engine.call('scale', { table, settings }, hooks),
  };
}
