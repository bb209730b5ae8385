import './styles/index.css';
import { effect } from '@preact/signals';
import { render } from 'preact';
import { reloadForThreads } from './engine/isolate.ts';
import { warmUp } from './engine/tasks.ts';
import { restoreWork } from './share/start-up.ts';
import { App } from './shell/app.tsx';
import { followAddress, viewId, writeAddress } from './state/address.ts';
import { mode } from './state/mode.ts';
import { activity, openProject, problem, project, result } from './state/store.ts';
import { findView } from './views/views.ts';

async function start(root: HTMLElement): Promise<void> {
  if (await reloadForThreads()) return;
  effect(() => {
    document.documentElement.dataset.mode = mode.value;
  });
  followAddress();
  render(<App />, root);
  // Fetched side by side, not one after another. Whatever fails here is reported when it is used.
  Promise.allSettled([warmUp('run'), findView(viewId.peek()).load()]);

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
