/** Keeps the page's address and the project's view in step: `#/lessons/outlier` is the view `lessons/outlier`. */
import { computed, effect } from '@preact/signals';
import { mode } from './mode.ts';
import { annotate, project } from './store.ts';

const PREFIX = '#/';

const view = computed(() => project.value.view);

export const viewId = computed(() => view.value.split('/')[0]);

/** What follows the view's id in its address, such as a lesson's name. */
export const viewTopic = computed(() => view.value.split('/').slice(1).join('/'));

export const addressOf = (target: string): string => PREFIX + target;

/** As a click on a link to `addressOf(target)`, but at once. */
export function showView(target: string): void {
  if (target !== view.peek() && mode.peek() !== 'embed') history.pushState(null, '', addressOf(target));
  annotate({ view: target });
}

/** Other kinds of fragment, such as a shared link's, are not addresses of views. */
function readAddress(): void {
  if (location.hash.startsWith(PREFIX)) annotate({ view: location.hash.slice(PREFIX.length) });
  else if (location.hash === '') annotate({ view: '' });
}

export function followAddress(): void {
  readAddress();
  addEventListener('hashchange', readAddress);
}

/** Overwrites the fragment, so it starts only once any shared link has been read. */
export function writeAddress(): void {
  effect(() => {
    const wanted = view.value;
    // A frame that reloads needs the link that it was given.
    if (mode.value === 'embed') return;
    if (wanted !== location.hash.slice(PREFIX.length)) history.replaceState(null, '', addressOf(wanted));
  });
}
