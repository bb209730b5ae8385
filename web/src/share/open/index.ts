/** The ways to open what someone else made. They load when one is used. */
export { openCarriedProject, openProjectOrModel } from './file.ts';
export { openSharedLink } from './link.tsx';
export { openRemoteTable } from './remote.tsx';
