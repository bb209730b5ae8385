/** The phases of a search, and the best medoids that it holds as each begins. */
import type { Step } from 'medoidlab';
import { plural } from '../../ui/format.ts';
import { capital } from '../../ui/words.ts';
import { figure, leastAt, tex } from '../figures.ts';
import { picture } from '../pictures.ts';
import { measure } from './assign.ts';
import { measureCentres } from './centres.ts';
import type { Teller } from './teller.ts';

/** What each stage is for, by how the trace's name for it begins. */
const purposes = Object.entries({
  Start: 'Where a search ends depends on where it starts, so several starts are tried and the cheapest result is kept.',
  Sample: 'PAM runs on a sample of the rows, and the medoids that it finds are then judged on every row.',
  Round: 'Each row is tried in place of each medoid. Only the best swap is made, and only if it lowers the cost.',
  Improve: 'Now any row may take the place of any medoid, and a swap is made as soon as it lowers the cost.',
  Searching:
    'Better medoids may lie several swaps away. A lower bound on the cost points to likely rows; only the finds that lower the cost are shown.',
  'Try other':
    'The search is repeated from other starts, in case one leads further down. Only the best finds are shown.',
  Check: 'Each row is tried in place of each medoid, until no swap lowers the cost.',
  Return: 'The medoids that were found on the sample now serve the whole table.',
  'The crows': 'Each crow stands for one set of medoids, and remembers the cheapest set that it has landed on.',
  Flight: 'Each crow follows another towards the place that it remembers or, if it is noticed, flies off at random.',
  'The first': 'On a table this large only the last merges are recorded. They make the top of the tree.',
});

/** Of these steps, the one that holds the medoids to beat; -1 if there are none yet. */
export function leader(steps: Step[]): number {
  const last = steps.at(-1)?.kind;
  if (last === 'keep') return steps.findLastIndex(({ kind, accepted }) => kind === 'keep' && accepted);
  if (last === 'move')
    return leastAt(steps.map(({ kind, cost }) => (kind === 'move' && cost !== null ? cost : Number.MAX_VALUE)));
  return steps.findLastIndex(({ kind, accepted }) => accepted || kind === 'assign' || kind === 'build');
}

/** What a step's medoids or centres give. `note` says if that is on a sample. */
export async function measureStep(...[lab, run, at, title]: Parameters<typeof measure>) {
  if (run.method.family === 'means') return { ...(await measureCentres(lab, run, at, title)), note: '' };
  const measured = await measure(lab, run, at, title);
  return { ...measured, note: measured.scope.note };
}

export const tellStage: Teller = async (lab, run, { at }) => {
  const { steps, scaled, clustering } = run;
  const title = capital(steps[at].text);
  const [, purpose = ''] = purposes.find(([opening]) => title.startsWith(opening)) ?? [];
  const firstAttempt = steps[at + 1]?.kind === 'start' && steps[at - 1]?.kind !== 'keep';
  const standing = firstAttempt ? -1 : leader(steps.slice(0, at));
  if (standing < 0) {
    const [rows, { k }] = [scaled.rows.length, clustering.settings];
    return {
      title,
      text: `The task is to split ${plural(rows, 'row')} into ${plural(k, 'cluster')}. ${purpose}`,
      formulas: [`n = ${tex(rows)},\\quad k = ${tex(k)}`],
      panels: [picture(run, 'The rows')],
    };
  }
  const { cost, note, formulas, panels, working } = await measureStep(lab, run, standing, 'The best so far');
  return { title, text: `${purpose} The best cost so far is ${figure(cost)}.${note}`, formulas, panels, working };
};
