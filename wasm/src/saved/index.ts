export { FORMAT_VERSION, modelText } from './compose.ts';
export { openModel, packProject, type Saved } from './file.ts';
export { linkFragment } from './link.ts';
export { openLink, openSaved } from './open.ts';
export type { SavedProject } from './project.ts';
