import { unpackFile } from 'medoidlab/saved/file';
import { showView } from '../../state/address.ts';
import { openProject, problem } from '../../state/store.ts';
import { openedModel } from '../../views/predict/state.ts';
import { treatAsKept } from '../keep/autosave.ts';
import { notOpened } from './report.ts';

/** A model opens beside the current work, in the view that uses it. */
export async function openProjectOrModel(file: File): Promise<boolean> {
  const saved = await unpackFile(file).catch(notOpened(file.name));
  if (!saved) return false;
  if (saved.kind === 'project') return openProject(saved.project);
  problem.value = null;
  openedModel.value = { name: file.name, model: saved.model };
  showView('predict');
  return true;
}

/** Merely looking at a saved web page leaves no copy of its data in the browser. */
export async function openCarriedProject(dataUrl: string): Promise<boolean> {
  const saved = await fetch(dataUrl)
    .then(async (response) => unpackFile(await response.blob()))
    .catch(notOpened('This saved page'));
  if (saved === false || saved.kind !== 'project') return false;
  treatAsKept(saved.project);
  return openProject(saved.project);
}
