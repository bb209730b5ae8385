/** What depends on where the page came from. This is the site; in a saved web page, host.saved.ts takes its place. */
import { Refusal } from 'medoidlab/errors';

export { keepOffline } from './offline/register.ts';

/** Where links lead. */
export const siteAddress = (): string => location.origin + location.pathname;

/** The project file that the page carries, as a data URL. */
export const carriedProject = (): string | undefined => undefined;

/** A saved web page up to its body: the engine, the scripts and the styles. */
export async function savedPageHead(): Promise<Blob | string> {
  const { default: address } = await import('virtual:saved-page-url');
  const response = await fetch(address).catch(() => null);
  if (!response?.ok) throw new Refusal('Part of the site did not load. Check your connection, then reload.');
  return response.blob();
}

/** The one part of the site that may reach another origin. */
export const spawnFetcher: (() => Worker) | null = () =>
  new Worker(new URL('./open/fetcher.ts', import.meta.url), { type: 'module' });
