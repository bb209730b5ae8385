import type { Clustering } from '../cluster/clustering.ts';
import type { Engine } from '../engine/engine.ts';
import { Refusal } from '../errors.ts';
import type { Table } from '../table/table.ts';
import type { Model, ModelOptions } from './model.ts';

export function buildModel(engine: Engine, table: Table, clustering: Clustering, options: ModelOptions): Model {
  const { fit, centres, sizes, tieOrder, settings, distances, medoids } = clustering;
  if (!fit) {
    throw new Refusal('A distance matrix has no columns to measure new rows by, so it gives no model. Use a table.');
  }
  const width = fit.columns.length;
  const fitted = new Set(fit.columns.map(({ name }) => name));
  // A constant column is not fitted, but a gap in it still drops the row.
  const dropsRows = ({ role, weight, values }: Table['columns'][number]) =>
    settings.missing === 'drop' && role === 'feature' && weight !== 0 && !Number.isNaN(values[medoids[0]]);
  const expect = table.columns.flatMap((column, index) => {
    const { name, type, levels, decimal, dateOrder } = options.asRead?.[index] ?? column;
    return fitted.has(name) || dropsRows(column) ? [{ name, type, levels, decimal, dateOrder }] : [];
  });
  const { missing, notMissing, keepSpellings } = options.readOptions ?? {};
  return {
    method: settings.method,
    names: options.names ?? sizes.map((_, cluster) => `Cluster ${cluster + 1}`),
    fit,
    centres: sizes.map((_, cluster) =>
      centres.slice(cluster * width, (cluster + 1) * width).map((cell) => (Number.isNaN(cell) ? null : cell)),
    ),
    tieOrder,
    farDistance: engine.call('farDistance', { distances }),
    missing: settings.missing,
    readOptions: { missing, notMissing, keepSpellings, expect },
  };
}
