import { damaged, parseDocument } from 'medoidlab/saved/document';
import { withBytes } from 'medoidlab/saved/file';
import type { Project } from '../../state/project.ts';

export function keptProject(text: string, bytes: Uint8Array = new Uint8Array()): Project {
  const saved = withBytes(parseDocument(text, 'file'), bytes, 'file');
  if (saved.kind !== 'project') throw damaged('file');
  return saved.project;
}
