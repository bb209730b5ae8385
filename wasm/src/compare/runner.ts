import type { Clustering, Note } from '../cluster/clustering.ts';
import type { Scale } from '../cluster/settings.ts';
import { Cancelled, Refusal } from '../errors.ts';
import type { Hooks } from '../hooks.ts';
import { counted } from '../read/wording.ts';
import type { Table } from '../table/table.ts';
import type { Calls } from './calls.ts';
import type { ComparedRun, ComparisonCell, Measure, Measures, MethodAgreement } from './comparison.ts';
import type { PlannedCell } from './plan.ts';
import { spreadOf } from './spread.ts';

type Quality = Omit<Measures, 'cost' | 'iterations' | 'seconds'>;

interface Finished {
  method: string;
  scale: Scale;
  labels: Int16Array;
  quality: Quality;
}

function duration(seconds: number): string {
  if (seconds < 90) return counted(Math.ceil(seconds), 'second');
  return seconds < 5400 ? counted(Math.round(seconds / 60), 'minute') : counted(Math.round(seconds / 3600), 'hour');
}

function spreads(runs: Measures[]): ComparedRun['spread'] {
  if (runs.length < 2) return null;
  const defined = (Object.keys(runs[0]) as Measure[]).filter((name) => runs.every((run) => run[name] !== null));
  return Object.fromEntries(defined.map((name) => [name, spreadOf(runs.map((run) => Number(run[name])))]));
}

/** Fills cells one at a time, and holds each one's clusters against those before it. */
export class Runner {
  readonly agreements: MethodAgreement[] = [];
  readonly notes: Note[] = [];
  readonly #finished: Finished[] = [];
  readonly #calls: Calls;
  readonly #table: Table;

  constructor(calls: Calls, table: Table) {
    this.#calls = calls;
    this.#table = table;
  }

  fill(cell: PlannedCell, hooks: Hooks): Pick<ComparisonCell, 'run' | 'error'> {
    try {
      if (cell.seeds > 0) return { run: this.#run(cell, hooks) };
      this.#startOnly(cell, hooks);
      return { error: `Left out: one run would take about ${duration(cell.seconds)}. Raise the patience to run it.` };
    } catch (error) {
      if (error instanceof Refusal) return { error: error.message };
      throw error;
    }
  }

  #run({ method, scale, settings, seeds }: PlannedCell, hooks: Hooks): ComparedRun {
    const runs: Measures[] = [];
    for (let run = 0; run < seeds; run++) {
      const start = performance.now();
      const clustering = this.#calls.cluster(this.#table, { ...settings, seed: (settings.seed ?? 1) + run }, hooks);
      const seconds = (performance.now() - start) / 1000;
      const quality = this.#score(clustering, scale, hooks);
      if (run === 0) this.#keep({ method: method.name, scale, labels: new Int16Array(clustering.labels), quality });
      const iterations = method.family === 'hierarchy' ? null : clustering.iterations;
      runs.push({ ...quality, cost: clustering.cost, iterations, seconds });
    }
    return { ...runs[0], settings, seeds, spread: spreads(runs) };
  }

  /** A method that cannot take the table says so as it starts, and then no patience would help. */
  #startOnly({ settings }: PlannedCell, hooks: Hooks): void {
    let polls = 0;
    const onProgress: Hooks['onProgress'] = ({ stage }) => {
      if (stage !== 'Preparing') polls++;
    };
    try {
      // The first poll after preparing may come before the method's checks.
      this.#calls.cluster(this.#table, settings, { ...hooks, onProgress, shouldStop: () => polls > 1 });
    } catch (error) {
      if (!(error instanceof Cancelled)) throw error;
    }
  }

  /** Methods and seeds often find the same clusters, and a silhouette can cost more than finding them. */
  #score(clustering: Clustering, scale: Scale, hooks: Hooks): Quality {
    const same = this.#finished.find(
      (other) => other.scale === scale && other.labels.every((label, row) => label === clustering.labels[row]),
    );
    if (same) return same.quality;
    const { accuracy, ari, purity, f, silhouette, silhouettes, notes } = this.#calls.score(
      this.#table,
      clustering,
      hooks,
    );
    this.notes.push(...notes.filter(({ code }) => code !== 'sampled'));
    if (silhouettes?.sample) this.notes.push({ code: 'sampled', text: 'Silhouettes are estimated from a sample.' });
    return { accuracy, ari, purity, f, silhouette };
  }

  #keep(fresh: Finished): void {
    for (const { method, scale, labels } of this.#finished) {
      if (scale !== fresh.scale) continue;
      const { ari } = this.#calls.agreement(labels, fresh.labels);
      this.agreements.push({ scale, methods: [method, fresh.method], ari });
    }
    this.#finished.push(fresh);
  }
}
