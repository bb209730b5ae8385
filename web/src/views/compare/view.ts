import type { ViewDescriptor } from '../views.ts';

export const view: ViewDescriptor = {
  id: 'compare',
  title: 'Compare methods',
  group: 'check',
  order: 30,
  load: async () => (await import('./compare-view.tsx')).CompareView,
};
