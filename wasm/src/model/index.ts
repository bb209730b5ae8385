import type { Clustering } from '../cluster/clustering.ts';
import type { Engine } from '../engine/engine.ts';
import type { Hooks } from '../hooks.ts';
import type { Table } from '../table/table.ts';
import { buildModel } from './build.ts';
import { predictionNotes } from './flags.ts';
import { matchColumns } from './match.ts';
import type { Model, ModelOptions, Prediction } from './model.ts';

export type * from './model.ts';

export function modelCalls(engine: Engine) {
  return {
    /** What is needed to assign new rows to this clustering of this table. `modelText` saves it. */
    model: (table: Table, clustering: Clustering, options: ModelOptions = {}): Model =>
      buildModel(engine, table, clustering, options),

    /** Gives each row to the nearest medoid or centre, with the scaling as fitted. Columns are matched by name. */
    predict(model: Model, table: Table, hooks?: Hooks): Prediction {
      const { cells, leftOut, unseen } = matchColumns(model, table);
      const centres = model.centres.flat().map((cell) => cell ?? Number.NaN);
      const request = { ...model, centres, cells, leftOut };
      const found = { ...engine.call<Omit<Prediction, 'unseen' | 'notes'>>('predict', request, hooks), unseen };
      return { ...found, notes: predictionNotes(found, model) };
    },
  };
}
