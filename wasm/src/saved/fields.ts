/** Building blocks of the format's schemas. */
import * as v from 'valibot';
import { LIMITS } from '../read/limits.ts';

export const MOST_CLUSTERS = 1000;

export const number = v.pipe(v.number(), v.finite());
export const whole = (min: number, max: number) => v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
export const text = (longest: number) => v.pipe(v.string(), v.maxLength(longest));
export const list = <Item extends v.GenericSchema>(item: Item, longest: number) =>
  v.pipe(v.array(item), v.maxLength(longest));

export const row = whole(0, LIMITS.rows - 1);
export const texts = v.array(v.string());
export const columnType = v.picklist(['numeric', 'ordinal', 'nominal', 'binary', 'date', 'text']);
export const decimalMark = v.picklist(['.', ',']);
export const dateOrder = v.picklist(['dmy', 'mdy', 'ymd']);
export const distance = v.picklist(['gower', 'euclidean', 'manhattan', 'chebyshev', 'canberra', 'matching']);
export const missingRule = v.picklist(['keep', 'drop']);

/** The read options that say what a cell means. */
export const spellings = {
  missing: v.optional(texts),
  notMissing: v.optional(texts),
  keepSpellings: v.optional(v.boolean()),
};

/** An object with any keys. `v.record` would drop a column called "constructor". */
export const byName = <Value extends v.GenericSchema>(value: Value) =>
  v.pipe(
    v.custom<object>((input) => typeof input === 'object' && input !== null && !Array.isArray(input)),
    v.transform((input) => new Map(Object.entries(input))),
    v.map(v.string(), value),
    v.transform((entries): Record<string, v.InferOutput<Value>> => Object.fromEntries(entries)),
  );
