/** The ways in: an example, a file or pasted cells. */
import { Refusal } from 'medoidlab/errors';
import { checkBytes } from 'medoidlab/read/limits';
import { openSavedFile } from '../share/start-up.ts';
import { viewId } from '../state/address.ts';
import { exampleProject, newProject, type Project } from '../state/project.ts';
import { awaitFile, openProject, problem } from '../state/store.ts';
import { findView } from '../views/views.ts';

const UNREADABLE = 'The browser could not read it. Check that it is a file, not a folder, and choose it again.';

/** New data opens in the current view, unless that view does not show the user's data. */
function openHere(project: Project): Promise<boolean> {
  return openProject({ ...project, view: findView(viewId.peek()).standalone ? '' : viewId.peek() });
}

export const openExample = (id: string): Promise<boolean> => openHere(exampleProject(id));

export function openText(text: string): Promise<boolean> {
  const project = newProject({ kind: 'file', name: 'Pasted table', bytes: new TextEncoder().encode(text) });
  return openHere({ ...project, readOptions: { encoding: 'utf-8' } });
}

export async function openFile(file: File): Promise<void> {
  try {
    checkBytes(file.size);
    if (await openSavedFile(file)) return;
    const content = await awaitFile(file.name, file.arrayBuffer());
    if (content) await openHere(newProject({ kind: 'file', name: file.name, bytes: new Uint8Array(content) }));
  } catch (error) {
    const message = error instanceof Refusal ? error.message : UNREADABLE;
    problem.value = { title: `${file.name} was not opened`, message };
  }
}
