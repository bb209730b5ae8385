import type { Engine } from '../engine/engine.ts';
import { Cancelled } from '../errors.ts';
import type { Table } from '../table/table.ts';
import { type Calls, callsOf } from './calls.ts';
import type { CompareHooks, CompareSettings, Comparison, ComparisonCell } from './comparison.ts';
import { type PlannedCell, planComparison } from './plan.ts';
import { Runner } from './runner.ts';

export type * from './comparison.ts';

function compare(calls: Calls, table: Table, settings: CompareSettings, hooks: CompareHooks): Comparison {
  const { cells, methods, effort, notes, ...grid } = planComparison(calls, table, settings, hooks);
  const runner = new Runner(calls, table);
  const filled = new Map<PlannedCell, Partial<ComparisonCell>>();
  const soFar = (): Comparison => ({
    ...grid,
    methods: methods.map(({ name }) => name),
    cells: cells.map((cell) => ({ method: cell.method.name, scale: cell.scale, ...filled.get(cell) })),
    agreements: [...runner.agreements],
    notes: [...new Map([...notes, ...runner.notes].map((note) => [note.text, note])).values()],
  });
  const workOf = ({ seconds, seeds }: PlannedCell) => seeds * (seconds + effort.scoring);
  const allWork = cells.reduce((sum, cell) => sum + workOf(cell), 0) || 1;

  hooks.onUpdate?.(soFar());
  let done = 0;
  for (const cell of cells.toSorted((a, b) => a.seconds - b.seconds)) {
    if (hooks.shouldStop?.()) throw new Cancelled();
    const progress = { stage: `Running ${cell.method.title}`, fraction: done / allWork };
    filled.set(cell, runner.fill(cell, { ...hooks, onProgress: () => hooks.onProgress?.(progress) }));
    done += workOf(cell);
    hooks.onUpdate?.(soFar());
  }
  return soFar();
}

export function compareCalls(engine: Engine) {
  const calls = callsOf(engine);
  return {
    /** Runs methods × scalings on one table, the quickest first. A method that cannot run says why in its cell. */
    compare: (table: Table, settings: CompareSettings, hooks: CompareHooks = {}): Comparison =>
      compare(calls, table, settings, hooks),
  };
}
