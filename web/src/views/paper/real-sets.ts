/** Tables 2 and 3, and Figure 2. */
import type { Clustering, Scores } from 'medoidlab';
import type { RemoteLab } from '../../engine/tasks.ts';
import { formatFixed, formatPercent } from '../../ui/format.ts';
import { inWords } from '../../ui/words.ts';
import { published } from './published.ts';
import type { LoadedSet } from './read-set.ts';
import { ITERATION_LIMIT } from './sets.ts';

export interface Run {
  clustering: Clustering;
  scores: Scores;
}

export interface SetResult {
  set: LoadedSet;
  block: Run;
  fkm: Run;
  auto: Run;
}

export async function clusterSet(lab: RemoteLab, set: LoadedSet): Promise<SetResult> {
  const run = async (method: string, parameters?: Record<string, number>) => {
    const clustering = await lab.cluster(set.table, { ...set.settings, method, parameters });
    return { clustering, scores: await lab.score(set.table, clustering) };
  };
  return {
    set,
    block: await run('block-km', ITERATION_LIMIT),
    fkm: await run('fkm', ITERATION_LIMIT),
    auto: await run('auto'),
  };
}

const FIGURES = { accuracy: 'accuracy', ari: 'ARI', purity: 'purity', f: 'F' } as const;

export type FigureName = keyof typeof FIGURES;

/** Ours less the paper's, at the three places that it prints. */
export const gap = (ours: number | null, theirs: number): number =>
  (Math.round(Number(ours) * 1000) - Math.round(theirs * 1000)) / 1000;

/** A plain word on Block-KM's figures against the paper's. */
export function differenceText({ set, block }: SetResult): string {
  const differences = (Object.keys(FIGURES) as FigureName[]).flatMap((name) => {
    const by = gap(block.scores[name], published[set.id][name]);
    return by === 0 ? [] : `${FIGURES[name]} is ${formatFixed(Math.abs(by))} ${by > 0 ? 'higher' : 'lower'}`;
  });
  const found = differences.length > 0 ? `Our ${inWords(differences)}.` : 'All four figures match the paper’s.';
  return set.doubt ? `${found} ${set.doubt}` : found;
}

/** The same on FKM and on the default method. */
export function rivalsText({ set, block, fkm, auto }: SetResult): string {
  const against = (by: number, other: string) =>
    by === 0
      ? `as accurate as ${other}`
      : `${formatFixed(100 * Math.abs(by), 1)} points ${by > 0 ? 'above' : 'below'} ${other}`;
  const saving = 1 - auto.clustering.cost / block.clustering.cost;
  const cost = saving > 1e-9 ? `at a cost ${formatPercent(saving, 1)} lower` : 'at no lower cost';
  const ofFkm = against(gap(fkm.scores.accuracy, published[set.id].fkm), 'the published FKM');
  const ofAuto = against(gap(auto.scores.accuracy, Number(block.scores.accuracy)), 'our Block-KM');
  return `Our FKM is ${ofFkm}. Automatic is ${ofAuto}, ${cost}.`;
}

/** The total deviation of the first groups and after each update, as shares of the first. */
export const relativeDeviations = ({ block }: SetResult): number[] =>
  block.clustering.deviations.map((deviation, _, [first]) => deviation / first);
