import type { ChoiceOfK, Clustering, Reading, ReadOptions, Scores, Settings, Table, TableEdits } from 'medoidlab';
import { examples, findExample, loadExample } from '../examples/examples.ts';

export type Json = string | number | boolean | null | Json[] | { [key: string]: Json };

export type DataSource = { kind: 'file'; name: string; bytes: Uint8Array } | { kind: 'example'; id: string };

export interface PageSettings extends Omit<Settings, 'k' | 'trace'> {
  /** `auto` takes the k with the best silhouette. */
  k: number | 'auto';
}

/** All that decides a result. */
export interface Recipe {
  source: DataSource;
  readOptions: ReadOptions;
  edits: TableEdits;
  settings: PageSettings;
}

/** All of the user's work. It is immutable and, but for a file's bytes, plain JSON. */
export interface Project extends Recipe {
  /** Each name belongs to the cluster that holds its row. */
  names: { row: number; name: string }[];
  /** A view's id, then any topic within it: `lessons/outlier`. Empty for the overview. */
  view: string;
  /** What views keep through `viewState`, by their keys. */
  viewState: Record<string, Json>;
}

export interface Result {
  recipe: Recipe;
  reading: Reading;
  /** The reading's table with the edits made. */
  table: Table;
  clustering: Clustering;
  scores: Scores;
  /** Why k is what it is, if it was chosen for the user. */
  choice: ChoiceOfK | null;
}

export function newProject(source: DataSource): Project {
  return { source, readOptions: {}, edits: {}, settings: { k: 'auto' }, names: [], view: '', viewState: {} };
}

export function exampleProject(id: string): Project {
  const { k, edits = {} } = findExample(id) ?? { k: 'auto' };
  return { ...newProject({ kind: 'example', id }), edits, settings: { k } };
}

export const firstProject = (): Project => exampleProject(examples[0].id);

export function recipeOf({ source, readOptions, edits, settings }: Recipe): Recipe {
  return { source, readOptions, edits, settings };
}

export function sourceName(source: DataSource): string {
  return source.kind === 'file' ? source.name : (findExample(source.id)?.title ?? 'The example');
}

/** What the reader takes. */
export async function sourceContent(source: DataSource): Promise<Uint8Array | string> {
  return source.kind === 'file' ? source.bytes : loadExample(source.id);
}
