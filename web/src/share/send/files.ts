/** The whole project as a file. */
import { Refusal } from 'medoidlab/errors';
import { PROJECT_ENDING } from 'medoidlab/saved/compose';
import type { Project } from '../../state/project.ts';
import { fileStem, saveFile } from '../../ui/saving/save.ts';
import { savedPageHead, siteAddress } from '../host.ts';

/** Browsers cannot read a much longer text back out of a page. */
const LARGEST_CARRIED = 100 * 2 ** 20;

export const saveProjectFile = (project: Project): Promise<void> =>
  saveFile(fileStem(project.source) + PROJECT_ENDING, (lab) => lab.packProject(project));

const dataUrl = (file: Blob) =>
  new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });

/** The project goes in as base64, so none of its text can be taken for markup. */
export function saveWebPage(project: Project): Promise<void> {
  return saveFile(`${fileStem(project.source)}.html`, async (lab) => {
    const [head, packed] = await Promise.all([savedPageHead(), lab.packProject(project)]);
    if (packed.size > LARGEST_CARRIED) throw new Refusal('The table is too large for a web page. Save a project file.');
    const body = [
      `<body data-site="${siteAddress().replace(/[&"<]/g, (mark) => `&#${mark.charCodeAt(0)};`)}"><div id="app"></div>`,
      '<noscript>This page does its work in your browser, so it needs JavaScript.</noscript>',
      `<script type="text/plain" id="project">${await dataUrl(packed)}</script></body></html>\n`,
    ];
    return new Blob([head, ...body], { type: 'text/html' });
  });
}
