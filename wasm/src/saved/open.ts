/** What a program calls to open a project. The page takes the last step in its worker, where the decoders are. */
import { savedReadOptions } from './encoding.ts';
import { type Saved, unpackFile } from './file.ts';
import { unpackLink } from './link.ts';
import type { SavedProject } from './project.ts';

const asSaved = async (project: SavedProject) => ({ ...project, readOptions: await savedReadOptions(project) });

/** Opens a project or a model. Refuses a file that is damaged, too large or from a newer version, saying which. */
export async function openSaved(file: Blob | Uint8Array | string): Promise<Saved> {
  const saved = await unpackFile(file);
  return saved.kind === 'project' ? { ...saved, project: await asSaved(saved.project) } : saved;
}

/** The project in a link, or in its fragment alone. */
export const openLink = async (link: string): Promise<SavedProject> => asSaved(await unpackLink(link));
