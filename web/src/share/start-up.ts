import { effect } from '@preact/signals';
import { LINK_PREFIX, PROJECT_ENDING } from 'medoidlab/saved/compose';
import { h, render } from 'preact';
import { addressOf } from '../state/address.ts';
import { mode } from '../state/mode.ts';
import { activity, problem, project, result } from '../state/store.ts';
import { carriedProject, keepOffline } from './host.ts';
import { restoreLast, startAutosave } from './keep/autosave.ts';
import { followForgetting } from './keep/forget.tsx';
import { startHistory } from './keep/history.ts';
import { Overlays } from './overlays.tsx';

const openers = () => import('./open/index.ts');

/** A link that is pasted over the address of an open page changes only its fragment. */
async function followLink({ newURL }: HashChangeEvent): Promise<void> {
  if (!new URL(newURL).hash.startsWith(LINK_PREFIX)) return;
  if (mode.peek() !== 'embed') history.replaceState(null, '', addressOf(project.peek().view));
  await (await openers()).openSharedLink(newURL);
}

async function openAddress(): Promise<boolean> {
  if (location.hash.startsWith(LINK_PREFIX)) return (await openers()).openSharedLink(location.hash);
  return new URLSearchParams(location.search).has('data') && (await openers()).openRemoteTable();
}

async function openEarlierWork(): Promise<boolean> {
  const carried = carriedProject();
  if (mode.peek() !== 'embed' && (await restoreLast({ thisTabOnly: carried !== undefined }))) return true;
  return carried !== undefined && (await openers()).openCarriedProject(carried);
}

function afterFirstResult(work: () => void): void {
  const stop = effect(() => {
    if (!result.value) return;
    setTimeout(() => stop());
    setTimeout(work, 1000);
  });
}

/** Runs once, before anything is opened. Resolves to true if it opened a project; otherwise the first example opens. */
export async function restoreWork(): Promise<boolean> {
  if (new URLSearchParams(location.search).has('embed')) mode.value = 'embed';
  render(h(Overlays, null), document.body.appendChild(document.createElement('div')));
  addEventListener('hashchange', followLink);
  startHistory();
  // An embedded example neither shows nor replaces its reader's own work.
  if (mode.peek() !== 'embed') {
    startAutosave();
    followForgetting();
    afterFirstResult(keepOffline);
  }

  if (await openAddress()) return true;
  if (activity.peek() || result.peek()) return false;
  const whyNot = problem.peek();
  const restored = await openEarlierWork();
  problem.value ??= whyNot;
  return restored;
}

/** Sees each dropped or chosen file first. Resolves to true if it dealt with it; otherwise it is read as a table. */
export async function openSavedFile(file: File): Promise<boolean> {
  const isSaved =
    file.name.toLowerCase().endsWith(PROJECT_ENDING) ||
    /^\s*\{.*"format"\s*:\s*"medoidlab"/s.test(await file.slice(0, 200).text());
  if (isSaved) await (await openers()).openProjectOrModel(file);
  return isSaved;
}
