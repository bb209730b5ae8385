import { signal } from '@preact/signals';
import { checkBytes } from 'medoidlab/read/limits';
import { type RemoteLab, runTask } from '../../engine/tasks.ts';
import { type Job, useEngine } from '../../engine/use-engine.ts';
import { loadExample } from '../../examples/examples.ts';
import { type LoadedSet, readSet } from './read-set.ts';
import { type PaperSet, paperSets, type SetId } from './sets.ts';

/** Kept in memory alone, until the page is closed. */
export const ownCopies = signal<Partial<Record<SetId, LoadedSet>>>({});

export async function addOwnCopy(set: PaperSet, file: File): Promise<void> {
  checkBytes(file.size);
  const loaded = await runTask((lab) => readSet(lab, set, file));
  ownCopies.value = { ...ownCopies.value, [set.id]: loaded };
}

/** Works through those of the wanted sets that are at hand, showing each result as it comes. */
export function useSets<Result>(
  name: string,
  wanted: SetId[],
  work: (lab: RemoteLab, set: LoadedSet) => Promise<Result>,
): Job<Result[]> {
  const copies = ownCopies.value;
  return useEngine<Result[]>(
    async (lab, _hooks, show) => {
      const results: Result[] = [];
      for (const set of wanted.flatMap((id) => paperSets.filter((entry) => entry.id === id))) {
        const loaded = set.ownCopy ? copies[set.id] : await readSet(lab, set, await loadExample(set.id));
        if (loaded) results.push(await work(lab, loaded));
        show([...results]);
      }
      return results;
    },
    [copies],
    { remember: `paper-${name}` },
  );
}
