/** Making a file and handing it over, with progress and any failure on show. */
import { signal } from '@preact/signals';
import type { Progress } from 'medoidlab';
import { describeFailure, runTask, type Task } from '../../engine/tasks.ts';
import { type DataSource, sourceName } from '../../state/project.ts';
import { problem } from '../../state/store.ts';
import { download } from './download.ts';

/** The file that is being made or fetched. */
export const transfer = signal<{ label: string; abort: AbortController } | null>(null);
export const transferProgress = signal<Progress | null>(null);

/** A title as part of a file's name. */
export const slug = (title: string): string =>
  title
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}_]+/gu)
    ?.join('-')
    .slice(0, 60) ?? 'table';

export const stemOf = (name: string): string => slug(name.replace(/\.\w{1,5}$/, ''));
export const fileStem = (source: DataSource): string => stemOf(sourceName(source));

/** Shows the work's progress. Resolves to undefined as soon as the user cancels. */
export async function transferring<Result>(label: string, work: Task<Result>): Promise<Result | undefined> {
  const abort = new AbortController();
  const cancelled = new Promise<undefined>((resolve) =>
    abort.signal.addEventListener('abort', () => resolve(undefined)),
  );
  const onProgress = (progress: Progress) => {
    transferProgress.value = progress;
  };
  transfer.value = { label, abort };
  transferProgress.value = null;
  try {
    return await Promise.race([cancelled, runTask(work, { signal: abort.signal, onProgress })]);
  } finally {
    if (transfer.peek()?.abort === abort) transfer.value = null;
  }
}

export async function saveFile(name: string, make: Task<Blob>): Promise<void> {
  try {
    const file = await transferring(`Saving ${name}`, make);
    if (file) download(name, file);
  } catch (error) {
    problem.value = { title: `${name} was not saved`, message: describeFailure(error) };
  }
}
