/** Keeps every shown project in the browser. A tab writes only records of its own, so tabs never undo each other. */
import { effect } from '@preact/signals';
import { projectText } from 'medoidlab/saved/compose';
import { addressOf } from '../../state/address.ts';
import { type DataSource, type Project, sourceName } from '../../state/project.ts';
import { activity, openProject, problem, project, result, shownProject } from '../../state/store.ts';
import { notOpened } from '../open/report.ts';
import { type Kept, keep, keptBytes, listKept } from './storage.ts';

/** Where the tab notes the record that a reload should bring back. Saved pages share their storage, hence the path. */
const TAB_KEY = `medoidlab ${location.pathname}`;

const NOT_KEPT = {
  title: 'This browser is not keeping your work',
  message: 'Its storage is full or switched off, so a reload would lose it. Save a project file from the Project menu.',
};

/** A source's record, and the text that needs no saving. */
const records = new WeakMap<DataSource, Pick<Kept, 'id' | 'table' | 'text'> | 'failed'>();

const freshKey = () => crypto.getRandomValues(new Uint32Array(4)).join('-');

let stopped = false;

async function save(shown: Project): Promise<void> {
  const { source } = shown;
  const text = projectText(shown);
  const isFile = source.kind === 'file';
  const record = records.get(source) ?? { id: freshKey(), table: isFile ? freshKey() : source.id, text: '' };
  if (stopped || record === 'failed' || record.text === text) return;
  records.set(source, { ...record, text });
  try {
    sessionStorage.setItem(TAB_KEY, record.id);
    await keep(
      { ...record, text, isFile, time: Date.now(), name: sourceName(source) },
      isFile ? source.bytes : undefined,
    );
  } catch {
    records.set(source, 'failed');
    if (isFile) problem.value = NOT_KEPT;
  }
}

/** Nothing is written for this project until it is changed. */
export function treatAsKept(opened: Project, table = freshKey()): void {
  const { source } = opened;
  records.set(source, { id: freshKey(), table: source.kind === 'file' ? table : source.id, text: projectText(opened) });
}

export function startAutosave(): void {
  treatAsKept(project.peek());
  let queue = Promise.resolve();
  effect(() => {
    const shown = shownProject.value;
    // Changes that come faster than they can be written are skipped for the latest.
    const isOutdated = () => shown !== shownProject.peek() && shown?.source === shownProject.peek()?.source;
    if (shown) queue = queue.then(() => (isOutdated() ? undefined : save(shown)));
  });
}

export function stopAutosave(): void {
  stopped = true;
  sessionStorage.removeItem(TAB_KEY);
}

/** Stored work goes through the same checks as a file, since an older or newer release may have written it. */
async function readKept(kept: Kept): Promise<Project> {
  const { keptProject } = await import('./kept-project.ts');
  return keptProject(kept.text, await keptBytes(kept));
}

export async function openKept(kept: Kept, view?: string): Promise<boolean> {
  const saved = await readKept(kept).catch(notOpened(`Your earlier work on ${kept.name}`));
  if (!saved) return false;
  treatAsKept(saved, kept.table);
  const opened = await openProject({ ...saved, view: view ?? saved.view });
  if (opened) sessionStorage.setItem(TAB_KEY, kept.id);
  return opened;
}

/** Brings back this tab's work or, in a new tab, the latest. An address that names a view keeps it. */
export async function restoreLast({ thisTabOnly }: { thisTabOnly: boolean }): Promise<boolean> {
  const all = await listKept().catch(() => []);
  const kept = all.find(({ id }) => id === sessionStorage.getItem(TAB_KEY)) ?? (thisTabOnly ? undefined : all[0]);
  if (!kept || activity.peek() || result.peek()) return false;
  return openKept(kept, location.hash.startsWith(addressOf('')) ? project.peek().view : undefined);
}
