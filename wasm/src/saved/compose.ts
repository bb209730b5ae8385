/** Writing the format's JSON, which needs no schema. */
import type { Model } from '../model/model.ts';
import type { SavedProject } from './project.ts';

export const FORMAT = 'medoidlab';
export const FORMAT_VERSION = 1;
export const PROJECT_ENDING = '.medoidlab';
export const LINK_PREFIX = '#project=';

const heading = { format: FORMAT, version: FORMAT_VERSION };

/** A model as the text of its file. */
export const modelText = (model: Model): string => `${JSON.stringify({ ...heading, kind: 'model', ...model })}\n`;

/** A project apart from its file's bytes. */
export function projectText({ source, readOptions, edits, settings, names, view, viewState }: SavedProject): string {
  const stated = source.kind === 'file' ? { kind: 'file', name: source.name, size: source.bytes.length } : source;
  const work = { source: stated, readOptions, edits, settings, names, view, viewState };
  return JSON.stringify({ ...heading, kind: 'project', ...work });
}
