/** Undo and redo, over the settings, column choices and names of the table that is open. */
import { computed, effect, signal } from '@preact/signals';
import type { Project } from '../../state/project.ts';
import { activity, cancelRun, openProject, project, shownProject } from '../../state/store.ts';

const MOST_STEPS = 100;
const UNDOABLE = ['readOptions', 'edits', 'settings', 'names'] as const;

const timeline = signal<{ steps: Project[]; at: number }>({ steps: [], at: 0 });

/** The step that is being brought back. */
let target: number | undefined;

export const canUndo = computed(() => timeline.value.at > 0);
export const canRedo = computed(() => timeline.value.at < timeline.value.steps.length - 1);

const alike = (a: Project, b: Project) =>
  UNDOABLE.every((part) => a[part] === b[part] || JSON.stringify(a[part]) === JSON.stringify(b[part]));

function record(shown: Project): void {
  const { steps, at } = timeline.peek();
  if (steps[at]?.source !== shown.source) {
    timeline.value = { steps: [shown], at: 0 };
  } else if (target !== undefined && alike(steps[target], shown)) {
    timeline.value = { steps, at: target };
  } else if (!alike(steps[at], shown)) {
    const kept = [...steps.slice(0, at + 1), shown].slice(-MOST_STEPS);
    timeline.value = { steps: kept, at: kept.length - 1 };
  }
}

async function move(by: number): Promise<void> {
  const { steps, at } = timeline.peek();
  // The latest change has no step until its run ends.
  if (target === undefined && activity.peek()) return by < 0 ? cancelRun() : undefined;
  const next = (target ?? at) + by;
  if (!steps[next]) return;
  target = next;
  const { view, viewState } = project.peek();
  await openProject({ ...steps[next], view, viewState });
  if (target === next) target = undefined;
}

export const undo = (): Promise<void> => move(-1);
export const redo = (): Promise<void> => move(1);

/** Text fields keep their own undo. */
const TYPING = 'dialog, textarea, input:not([type="checkbox"], [type="radio"], [type="range"])';

function press(event: KeyboardEvent): void {
  const { ctrlKey, metaKey, altKey, shiftKey, target: focused } = event;
  if (!(ctrlKey || metaKey) || altKey || (focused instanceof Element && focused.closest(TYPING))) return;
  const key = event.key.toLowerCase();
  if (key !== 'z' && !(key === 'y' && ctrlKey)) return;
  event.preventDefault();
  move(key === 'z' && !shiftKey ? -1 : 1);
}

export function startHistory(): void {
  addEventListener('keydown', press);
  effect(() => {
    if (shownProject.value) record(shownProject.value);
  });
}
