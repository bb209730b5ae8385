import type { Preparation } from '../cluster/settings.ts';
import type { Engine } from '../engine/engine.ts';
import type { Table } from '../table/table.ts';
import { axisTitles, faithfulnessText, type Measures } from './describe.ts';
import type { Projection, ProjectionFrame, ProjectionHooks, ProjectionOptions } from './projection.ts';

export type * from './projection.ts';

type Measured = Omit<Projection, 'axes' | 'faithfulness'> & { measures: Measures };

export function projectionCalls(engine: Engine) {
  return {
    /** Places the rows on a flat map. The same table and settings always give the same map. */
    project(
      table: Table,
      settings: Preparation,
      options: ProjectionOptions = {},
      hooks: ProjectionHooks = {},
    ): Projection {
      // Frames wait for the next report of progress, where the engine guards against a hook that throws.
      const waiting: ProjectionFrame[] = [];
      const keepFrame = hooks.onFrame && ((frame: ProjectionFrame) => waiting.push(frame));
      const sendFrames = () => {
        for (const frame of waiting.splice(0)) hooks.onFrame?.(frame);
      };
      const onProgress: ProjectionHooks['onProgress'] = (progress) => {
        sendFrames();
        hooks.onProgress?.(progress);
      };
      const request = { table, settings, options, keepFrame };
      const { measures, ...map } = engine.call<Measured>('project', request, { ...hooks, onProgress });
      sendFrames();
      const faithfulness = { ...measures, text: faithfulnessText(map.kind, measures) };
      return { ...map, axes: axisTitles(map.kind, measures), faithfulness };
    },
  };
}
