/** Where the paper finds that SFKM leaves clusters empty. */
import type { Scale } from 'medoidlab';
import { Refusal } from 'medoidlab/errors';
import type { RemoteLab } from '../../engine/tasks.ts';
import type { LoadedSet } from './read-set.ts';
import { STUDIED_SCALES } from './scaling-study.ts';
import type { SetId } from './sets.ts';

const CLAIMS: Partial<Record<SetId, Scale[]>> = { zoo: STUDIED_SCALES, heart: ['rank'] };

export const CLAIMED_SETS = Object.keys(CLAIMS) as SetId[];

export type Attempt = { sizes: number[]; accuracy: number | null } | { refusal: string };

export interface Trial {
  set: LoadedSet;
  scale: Scale;
  sfkm: Attempt;
  block: Attempt;
}

async function tryBoth(lab: RemoteLab, set: LoadedSet, scale: Scale): Promise<Trial> {
  const attempt = async (method: string): Promise<Attempt> => {
    try {
      const clustering = await lab.cluster(set.table, { ...set.settings, method, scale, distance: 'euclidean' });
      return { sizes: clustering.sizes, accuracy: (await lab.score(set.table, clustering)).accuracy };
    } catch (error) {
      if (error instanceof Refusal) return { refusal: error.message };
      throw error;
    }
  };
  return { set, scale, sfkm: await attempt('sfkm'), block: await attempt('block-km') };
}

export const tryClaims = (lab: RemoteLab, set: LoadedSet): Promise<Trial[]> =>
  Promise.all((CLAIMS[set.id] ?? []).map((scale) => tryBoth(lab, set, scale)));
