import type { Column, ProjectionKind } from 'medoidlab';
import { type InferOutput, maxValue, minValue, number, object, optional, picklist, pipe, string } from 'valibot';
import type { Result } from '../state/project.ts';
import { viewState } from '../state/view-state.ts';

export type MapKind = 'columns' | ProjectionKind;

export const PERPLEXITY = { min: 1, usual: 30, max: 200 };

const schema = object({
  kind: optional(picklist(['columns', 'pca', 'mds', 'tsne'])),
  across: optional(string()),
  up: optional(string()),
  perplexity: optional(pipe(number(), minValue(PERPLEXITY.min), maxValue(PERPLEXITY.max))),
});

type Saved = InferOutput<typeof schema>;

const saved = viewState<Saved>('map', schema, {});

export function chooseMap(change: Saved): void {
  saved.value = { ...saved.value, ...change };
}

export interface MapChoice {
  kind: MapKind | 'auto';
  offered: Record<MapKind, boolean>;
  /** Those that can be put on an axis. */
  columns: Column[];
  across: Column;
  up: Column;
  perplexity: number;
}

/** The user's choice, as far as this table allows it. */
export function mapChoice({ table, clustering: { fit } }: Result): MapChoice {
  const columns = table.columns.filter((column) => column.type !== 'text');
  const inUse = new Set(fit?.columns.map(({ name }) => name));
  const features = columns.filter(({ name }) => inUse.has(name));
  const [first, second = first] = features.toSorted((a, b) => Number(!b.levels) - Number(!a.levels));
  const offered = {
    columns: features.length > 0,
    pca: fit?.columns.some(({ kind }) => kind === 'quantity') ?? false,
    mds: true,
    tsne: true,
  };
  // One or two complete columns of numbers are their own best map.
  const isPlane =
    [1, 2].includes(features.length) &&
    features.every(({ type, values }) => type === 'numeric' && !values.includes(Number.NaN));
  const { kind, across, up, perplexity = PERPLEXITY.usual } = saved.value;
  return {
    kind: kind && offered[kind] ? kind : isPlane ? 'columns' : 'auto',
    offered,
    columns,
    across: columns.find(({ name }) => name === across) ?? first,
    up: columns.find(({ name }) => name === up) ?? second,
    perplexity,
  };
}
