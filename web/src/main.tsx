import './styles/index.css';
import { effect } from '@preact/signals';
import { render } from 'preact';
import { reloadForThreads } from './engine/isolate.ts';
import { warmUp } from './engine/tasks.ts';
import { restoreWork } from './share/start-up.ts';
import { App } from './shell/app.tsx';
import { followAddress, writeAddress } from './state/address.ts';
import { mode } from './state/mode.ts';
import { activity, openProject, problem, project, result } from './state/store.ts';

async function start(root: HTMLElement): Promise<void> {
  if (await reloadForThreads()) return;
  effect(() => {
    document.documentElement.dataset.mode = mode.value;
  });
  followAddress();
  render(<App />, root);
  // If the engine fails to load, the first run reports it.
  warmUp('run').catch(() => {});

  const restored = await restoreWork();
  if (!restored && !result.peek() && !activity.peek()) {
    const whyNotRestored = problem.peek();
    await openProject(project.peek());
    problem.value ??= whyNotRestored;
  }
  writeAddress();
}

const root = document.getElementById('app');
if (root) start(root);
