export { FORMAT_VERSION, modelText } from './compose.ts';
export { openModel, openSaved, packProject, type Saved } from './file.ts';
export { linkFragment, openLink } from './link.ts';
export type { SavedProject } from './project.ts';
