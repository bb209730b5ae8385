import type { ViewDescriptor } from '../views.ts';

export const view: ViewDescriptor = {
  id: 'columns',
  title: 'Columns',
  group: 'data',
  order: 10,
  load: async () => (await import('./columns-view.tsx')).ColumnsView,
};
