/** Work that several views share, remembered for as long as the result stands. */
import { useEngine } from '../engine/use-engine.ts';
import type { Result } from '../state/project.ts';

export function useProfile({ table, clustering }: Result) {
  const { labels, sizes } = clustering;
  return useEngine((lab, hooks) => lab.profile(table, { labels, sizes }, hooks), [table, clustering], {
    remember: 'profile',
  });
}

/** Idle for a k below 2. */
export function useVerdict({ table, clustering }: Result, k: number) {
  return useEngine(
    k < 2 ? null : (lab, hooks) => lab.verdict(table, { ...clustering.settings, k }, hooks),
    [table, clustering, k],
    { lane: 'background', remember: k === clustering.sizes.length ? 'verdict' : 'verdict-at-best' },
  );
}
