import type { ViewDescriptor } from '../views.ts';

export const view: ViewDescriptor = {
  id: 'odd-rows',
  title: 'Odd rows',
  group: 'clusters',
  order: 35,
  load: async () => (await import('./odd-rows-view.tsx')).OddRowsView,
};
