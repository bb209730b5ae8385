import { Refusal } from 'medoidlab/errors';
import type { Task } from '../engine/tasks.ts';
import { loadCatalogue } from './catalogue.ts';
import { type Recipe, type Result, sourceContent, sourceName } from './project.ts';

/** For a table too small to choose for. If it cannot be clustered at all, the run says why. */
const FALLBACK_K = 2;

function noChoice(error: unknown): null {
  if (error instanceof Refusal) return null;
  throw error;
}

const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** A project may come from a release that decoded its file differently. */
export function openResult(recipe: Recipe, before: Result | null): Task<Result> {
  const { source, readOptions, edits } = recipe;
  const isNewFile = same(edits, {}) && same(readOptions, {});
  if (isNewFile || source.kind !== 'file' || source === before?.recipe.source) return computeResult(recipe, before);
  return async (lab, hooks) =>
    computeResult({ ...recipe, readOptions: await lab.savedReadOptions(recipe) }, before)(lab, hooks);
}

/** Bytes, reading, table, clustering, scores. A stage whose inputs are as before keeps its very object. */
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
    const { k: given, ...others } = settings;
    const choice = given === 'auto' ? await lab.chooseK(table, others, {}, hooks).catch(noChoice) : null;
    const k = given === 'auto' ? (choice?.best ?? FALLBACK_K) : given;
    const clustering = await lab.cluster(table, { ...settings, k }, hooks);
    const scores = await lab.score(table, clustering, hooks);
    return { recipe, reading, table, clustering, scores, choice };
  };
}
