import type { PageSettings } from './project.ts';
import { changeRecipe, project, result } from './store.ts';

/** Changes some settings and runs again. An undefined value goes back to its default. */
export function changeSettings(change: Partial<PageSettings>): Promise<boolean> {
  const { start, parameters, ...before } = project.peek().settings;
  const sameMethod = !('method' in change) || change.method === before.method;
  // A k that was chosen for the user stays put while they try other settings.
  const k = change.k ?? (before.k === 'auto' ? (result.peek()?.clustering.settings.k ?? 'auto') : before.k);
  const kept = { ...(sameMethod && { parameters }), ...(sameMethod && k === start?.length && { start }) };
  const given = Object.entries({ ...before, ...kept, ...change }).filter(([, value]) => value !== undefined);
  return changeRecipe({ settings: { ...Object.fromEntries(given), k } });
}
