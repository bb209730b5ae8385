/** Making a file and handing it over, with progress and any failure on show. */
import { signal } from '@preact/signals';
import type { Progress } from 'medoidlab';
import { describeFailure, runTask, type Task } from '../engine/tasks.ts';
import { type DataSource, sourceName } from '../state/project.ts';
import { problem } from '../state/store.ts';
import { download } from '../ui/download.ts';

/** The file that is being made. */
export const saving = signal<{ name: string; abort: AbortController } | null>(null);
export const savingProgress = signal<Progress | null>(null);

/** A title as part of a file's name. */
export const slug = (title: string): string =>
  title
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}_]+/gu)
    ?.join('-')
    .slice(0, 60) ?? 'table';

export const fileStem = (source: DataSource): string => slug(sourceName(source).replace(/\.\w{1,5}$/, ''));

export async function saveFile(name: string, make: Task<Blob>): Promise<void> {
  const abort = new AbortController();
  saving.value = { name, abort };
  savingProgress.value = null;
  const finish = () => {
    if (saving.peek()?.abort === abort) saving.value = null;
  };
  abort.signal.addEventListener('abort', finish);
  const onProgress = (progress: Progress) => {
    savingProgress.value = progress;
  };
  try {
    const file = await runTask(make, { signal: abort.signal, onProgress });
    if (!abort.signal.aborted) download(name, file);
  } catch (error) {
    if (!abort.signal.aborted) problem.value = { title: `${name} was not saved`, message: describeFailure(error) };
  } finally {
    finish();
  }
}
