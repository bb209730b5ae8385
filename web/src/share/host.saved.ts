/** Takes the place of host.ts in a saved web page. */
import type * as Site from './host.ts';

// Taken before the page adds anything. The script's text is unchanged, so its hash in the policy still holds.
const head = `<!doctype html>\n<html lang="en-GB">${document.head.outerHTML}`;

export const keepOffline: typeof Site.keepOffline = async () => {};
export const siteAddress: typeof Site.siteAddress = () => document.body.dataset.site ?? '';
export const carriedProject: typeof Site.carriedProject = () => document.getElementById('project')?.textContent;
export const savedPageHead: typeof Site.savedPageHead = async () => head;
export const spawnFetcher: typeof Site.spawnFetcher = null;
