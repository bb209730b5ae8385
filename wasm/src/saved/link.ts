import { Refusal } from '../errors.ts';
import { LINK_PREFIX, projectText } from './compose.ts';
import { damaged } from './document.ts';
import { type Allowance, MEGABYTE, packProject, unpack } from './file.ts';
import type { SavedProject } from './project.ts';

/** In characters. Every current browser opens an address this long. */
export const LONGEST_LINK = 60_000;

const ALLOWED: Allowance = { json: MEGABYTE, total: MEGABYTE };

/** The fragment of a link to this project, or null if it is too large for one. */
export async function linkFragment(project: SavedProject): Promise<string | null> {
  const data = project.source.kind === 'file' ? project.source.bytes.length : 0;
  if (data + new Blob([projectText(project)]).size > ALLOWED.total) return null;
  const packed = new Uint8Array(await (await packProject(project)).arrayBuffer());
  const base64 = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(''));
  const fragment = LINK_PREFIX + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return fragment.length > LONGEST_LINK ? null : fragment;
}

function linkBytes(link: string): Uint8Array<ArrayBuffer> {
  // Mail programs wrap long lines, and a link often takes the full stop of its sentence with it.
  const code = link.slice(link.indexOf(LINK_PREFIX) + LINK_PREFIX.length).replace(/%20|%0[AD]|[\s.,;)>]/gi, '');
  if (code.length > LONGEST_LINK) throw new Refusal('The link is longer than any that Medoid Lab makes.');
  if (!/^H4sI[\w-]*$/.test(code) || code.length % 4 === 1) throw damaged('link');
  return Uint8Array.from(atob(code.replaceAll('-', '+').replaceAll('_', '/')), (mark) => mark.charCodeAt(0));
}

export async function unpackLink(link: string): Promise<SavedProject> {
  if (!link.includes(LINK_PREFIX)) throw new Refusal('The link holds no Medoid Lab project.');
  const saved = await unpack(linkBytes(link), 'link', ALLOWED);
  if (saved.kind === 'project') return saved.project;
  throw damaged('link', 'it holds no project');
}
