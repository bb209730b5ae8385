import type { Task } from '../engine/tasks.ts';
import { loadCatalogue } from './catalogue.ts';
import { type Recipe, type Result, sourceContent, sourceName } from './project.ts';

const FIRST_K = 3;

const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** Bytes, reading, table, clustering. A stage whose inputs are as before keeps its very object. */
export function computeResult(recipe: Recipe, before: Result | null): Task<Result> {
  const { source, readOptions, edits, settings } = recipe;
  const read = before?.recipe.source === source && same(before.recipe.readOptions, readOptions) ? before : null;
  const edited = read && same(read.recipe.edits, edits) ? read : null;
  const clustered = edited && same(edited.recipe.settings, settings) ? edited : null;

  return async (lab, hooks) => {
    if (clustered) return { ...clustered, recipe };
    const options = { name: sourceName(source), ...readOptions };
    const reading = read?.reading ?? (await lab.readShared(await sourceContent(source), options, hooks));
    const table = edited?.table ?? (same(edits, {}) ? reading.table : await lab.editShared(reading.table, edits));
    await loadCatalogue(lab);
    const k = settings.k === 'auto' ? FIRST_K : settings.k;
    const clustering = await lab.cluster(table, { ...settings, k }, hooks);
    return { recipe, reading, table, clustering };
  };
}
