import * as v from 'valibot';
import type { Settings } from '../cluster/settings.ts';
import { LIMITS } from '../read/limits.ts';
import type { ReadOptions } from '../read/reading.ts';
import type { ColumnEdit, TableEdits } from '../table/edit.ts';
import * as field from './fields.ts';

export type Json = string | number | boolean | null | Json[] | { [key: string]: Json };

/** A table, how it is read and clustered, and what the page shows of it. */
export interface SavedProject {
  source: { kind: 'file'; name: string; bytes: Uint8Array } | { kind: 'example'; id: string };
  readOptions: Omit<ReadOptions, 'name' | 'expect'>;
  edits: TableEdits;
  settings: Omit<Settings, 'k' | 'trace'> & { k: number | 'auto' };
  /** Each name belongs to the cluster that holds its row. */
  names: { row: number; name: string }[];
  view: string;
  viewState: Record<string, Json>;
}

/** A schema drops the keys that it lacks, so a new option must not compile until it has a place in the format. */
type Covers<Options> = Record<keyof Options, v.GenericSchema>;

const DEEPEST = 16;

/** Deep nesting would overflow the stack of whatever copies it. */
const isShallow = (value: unknown, depth = 0): boolean =>
  typeof value !== 'object' ||
  value === null ||
  (depth < DEEPEST && Object.values(value).every((inner) => isShallow(inner, depth + 1)));

const source = v.variant('kind', [
  v.object({ kind: v.literal('file'), name: v.string(), size: field.whole(0, LIMITS.bytes) }),
  v.object({ kind: v.literal('example'), id: field.text(100) }),
]);

const readOptions = v.partial(
  v.object({
    encoding: v.string(),
    delimiter: v.string(),
    sheet: v.string(),
    skip: field.whole(0, LIMITS.rows),
    header: field.whole(0, LIMITS.rows),
    decimal: field.decimalMark,
    dateOrder: field.dateOrder,
    matrix: v.boolean(),
    keepNotes: v.boolean(),
    keepTotals: v.boolean(),
    ...field.spellings,
  } satisfies Covers<SavedProject['readOptions']>),
);

const columnEdit = v.partial(
  v.object({
    type: field.columnType,
    role: v.picklist(['feature', 'id', 'truth', 'ignored']),
    weight: field.number,
    asymmetric: v.boolean(),
    levels: field.texts,
  } satisfies Covers<ColumnEdit>),
);

const settings = v.object({
  k: v.union([v.literal('auto'), field.whole(1, field.MOST_CLUSTERS)]),
  method: v.optional(field.text(100)),
  scale: v.optional(v.picklist(['none', 'z', 'sd', 'range', 'max', 'mean', 'minmax', 'rank', 'robust'])),
  factor: v.optional(field.number),
  distance: v.optional(field.distance),
  missing: v.optional(field.missingRule),
  medoids: v.optional(v.picklist(['fullest', 'any'])),
  start: v.optional(field.list(field.row, field.MOST_CLUSTERS)),
  seed: v.optional(field.number),
  parameters: v.optional(field.byName(field.number)),
} satisfies Covers<SavedProject['settings']>);

const edits = v.partial(
  v.object({
    columns: field.byName(columnEdit),
    excluded: field.list(field.row, LIMITS.rows),
  } satisfies Covers<TableEdits>),
);

/** A project apart from its file's bytes, whose number it states. */
export const projectSchema = v.object({
  kind: v.literal('project'),
  source,
  readOptions,
  edits,
  settings,
  names: field.list(v.object({ row: field.row, name: v.string() }), 10 * field.MOST_CLUSTERS),
  view: field.text(2000),
  viewState: field.byName(v.custom<Json>((value) => isShallow(value))),
});
