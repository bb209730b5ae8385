/** The project that the user asks for, and the result that is shown. Only this file writes either. */
import { batch, computed, signal } from '@preact/signals';
import type { Progress, ReadOptions, ReadRefusal } from 'medoidlab';
import { describeFailure, holdBackground, runTask } from '../engine/tasks.ts';
import { forgetResults } from '../engine/use-engine.ts';
import { computeResult, openResult } from './pipeline.ts';
import { firstProject, type Project, type Recipe, type Result, recipeOf, sourceName } from './project.ts';
import { clearSelection } from './selection.ts';

interface Activity {
  label: string;
  /** Another project is being opened, so the controls do not apply. */
  opening: boolean;
}

export interface Problem {
  title: string;
  message: string;
  /** The project that could not be opened, for trying again with other options. */
  attempt?: Project;
  /** The read option that may lift the refusal. */
  option?: keyof ReadOptions;
}

const wanted = signal(firstProject());
const shown = signal<Result | null>(null);
const running = signal<(Activity & { abort: AbortController }) | null>(null);
const runProgress = signal<Progress | null>(null);

/** What the controls show. It is ahead of `result` during a run, and goes back if the run fails or is cancelled. */
export const project = computed(() => wanted.value);

/** The table and its clustering, which only ever change together. Null until the first run ends. */
export const result = computed(() => shown.value);
export const reading = computed(() => shown.value?.reading ?? null);
export const table = computed(() => shown.value?.table ?? null);
export const clustering = computed(() => shown.value?.clustering ?? null);
export const scores = computed(() => shown.value?.scores ?? null);

/** The project of the shown result: the one to save, share and undo. */
export const shownProject = computed((): Project | null => shown.value && { ...wanted.value, ...shown.value.recipe });

export const activity = computed((): Activity | null => running.value);
export const progress = computed(() => runProgress.value);

/** The message that is on show. Set it to report bad input of any kind. */
export const problem = signal<Problem | null>(null);

/** Changes the parts of the project that need no run. */
export function annotate(change: Partial<Omit<Project, keyof Recipe>>): void {
  wanted.value = { ...wanted.peek(), ...change };
}

/** Changes the recipe and runs again. Resolves to whether this run's result is now shown. */
export function changeRecipe(change: Partial<Omit<Recipe, 'source'>>): Promise<boolean> {
  const next = { ...wanted.peek(), ...change };
  return batch(() => {
    wanted.value = next;
    return run(next, { label: 'Clustering', opening: false });
  });
}

/** Replaces the whole project, but only once it has given a result. Resolves to whether it did. */
export function openProject(next: Project): Promise<boolean> {
  return batch(() => {
    cancelRun();
    return run(next, opening(sourceName(next.source)));
  });
}

/** Waits for a project's file as if its run had begun. Resolves to undefined if it was cancelled or overtaken. */
export async function awaitFile<Content>(name: string, arriving: Promise<Content>): Promise<Content | undefined> {
  cancelRun();
  const { signal } = begin(opening(name));
  try {
    const content = await arriving;
    return signal.aborted ? undefined : content;
  } finally {
    if (!signal.aborted) cancelRun();
  }
}

export function cancelRun(): void {
  running.peek()?.abort.abort();
  holdBackground(false);
  batch(() => {
    running.value = null;
    wanted.value = shownProject.peek() ?? wanted.peek();
  });
}

const opening = (name: string): Activity => ({ label: `Opening ${name}`, opening: true });

/** Takes the place of any run that is under way. */
function begin(activity: Activity): AbortController {
  const abort = new AbortController();
  running.peek()?.abort.abort();
  running.value = { ...activity, abort };
  runProgress.value = null;
  problem.value = null;
  holdBackground(true);
  return abort;
}

async function run(next: Project, activity: Activity): Promise<boolean> {
  const abort = begin(activity);
  const viewBefore = wanted.peek().view;
  const onProgress = (update: Progress) => {
    runProgress.value = update;
  };
  try {
    const task = (activity.opening ? openResult : computeResult)(recipeOf(next), shown.peek());
    const fresh = await runTask(task, { lane: 'run', signal: abort.signal, onProgress });
    if (abort.signal.aborted) return false;
    const { view } = wanted.peek();
    // A user who has moved to another view while waiting stays there.
    show(
      fresh,
      activity.opening ? { ...next, ...fresh.recipe, view: view === viewBefore ? next.view : view } : undefined,
    );
    return true;
  } catch (error) {
    if (abort.signal.aborted) return false;
    const message = describeFailure(error);
    const { option } = error as Partial<ReadRefusal>;
    batch(() => {
      cancelRun();
      problem.value = activity.opening
        ? { title: `${sourceName(next.source)} was not opened`, message, attempt: next, option }
        : { title: 'That change was not made', message };
    });
    return false;
  }
}

function show(fresh: Result, opened?: Project): void {
  const before = shown.peek();
  const sameRows = before?.recipe.source === fresh.recipe.source && before.table.rows === fresh.table.rows;
  if (fresh.table !== before?.table) forgetResults();
  holdBackground(false);
  batch(() => {
    if (!sameRows) clearSelection();
    if (opened) wanted.value = opened;
    else if (!sameRows) annotate({ names: [] });
    shown.value = fresh;
    running.value = null;
  });
}
