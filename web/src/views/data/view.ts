import type { ViewDescriptor } from '../views.ts';

export const view: ViewDescriptor = {
  id: 'data',
  title: 'Rows',
  group: 'data',
  order: 20,
  load: async () => (await import('./data-view.tsx')).RowsView,
};
