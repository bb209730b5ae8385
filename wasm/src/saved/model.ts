import * as v from 'valibot';
import { LIMITS } from '../read/limits.ts';
import * as field from './fields.ts';

const fittedColumn = v.object({
  name: v.string(),
  kind: v.picklist(['quantity', 'category', 'presence']),
  weight: field.number,
  levels: field.texts,
  offset: field.number,
  divisor: field.number,
  knots: v.array(field.number),
  knotValues: v.array(field.number),
});

const expectedColumn = v.object({
  name: v.string(),
  type: field.columnType,
  levels: v.optional(field.texts),
  decimal: v.optional(field.decimalMark),
  dateOrder: v.optional(field.dateOrder),
});

/** The engine checks the numbers themselves, whether or not a model came from a file. */
export const modelSchema = v.pipe(
  v.object({
    kind: v.literal('model'),
    method: field.text(100),
    names: field.list(v.string(), field.MOST_CLUSTERS),
    fit: v.object({
      distance: field.distance,
      columns: field.list(fittedColumn, LIMITS.columns),
      gapDistance: field.number,
    }),
    centres: v.array(v.array(v.nullable(field.number))),
    tieOrder: v.array(field.whole(0, field.MOST_CLUSTERS - 1)),
    farDistance: field.number,
    missing: field.missingRule,
    readOptions: v.object({ ...field.spellings, expect: field.list(expectedColumn, LIMITS.columns) }),
  }),
  v.forward(
    v.check(
      ({ centres, names, fit }) =>
        centres.length === names.length && centres.every((centre) => centre.length === fit.columns.length),
    ),
    ['centres'],
  ),
);
