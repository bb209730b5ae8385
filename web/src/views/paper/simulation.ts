/** Table 4 and Figures 4 to 6. */
import type { Preparation } from 'medoidlab';
import { type Spread, spreadOf } from 'medoidlab/compare/spread';
import { tableFromColumns } from 'medoidlab/table/build';
import type { RemoteLab } from '../../engine/tasks.ts';
import { type Kind, simulateSets } from './generator.ts';
import { ITERATION_LIMIT } from './sets.ts';

export const GROUP_COUNTS = [2, 5, 7];
export const SETS_EACH = 100;

const PREPARATIONS: Record<Kind, Preparation> = {
  numeric: { scale: 'none', distance: 'euclidean' },
  categorical: { distance: 'matching' },
  mixed: { scale: 'minmax', factor: 5, distance: 'euclidean' },
};

export interface Experiment {
  kind: Kind;
  groups: number;
  /** Block-KM's, and its iterations on each set. */
  ari: Spread;
  iterations: number[];
  /** PAM's on the same sets, which shows how much of a miss is due to the data. */
  pamAri: Spread;
}

export async function runExperiment(lab: RemoteLab, kind: Kind, groups: number): Promise<Experiment> {
  const runs = [];
  for (const { columns, truth } of simulateSets(kind, groups, SETS_EACH)) {
    const table = tableFromColumns(columns);
    const run = async (method: string, parameters?: Record<string, number>) => {
      const { labels, iterations } = await lab.cluster(table, { ...PREPARATIONS[kind], k: groups, method, parameters });
      return { iterations, ari: Number((await lab.agreement(labels, truth)).ari) };
    };
    runs.push({ block: await run('block-km', ITERATION_LIMIT), pam: await run('pam') });
  }
  return {
    kind,
    groups,
    ari: spreadOf(runs.map(({ block }) => block.ari)),
    iterations: runs.map(({ block }) => block.iterations),
    pamAri: spreadOf(runs.map(({ pam }) => pam.ari)),
  };
}
