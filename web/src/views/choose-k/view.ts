import type { ViewDescriptor } from '../views.ts';

export const view: ViewDescriptor = {
  id: 'choose-k',
  title: 'Choice of k',
  group: 'check',
  order: 10,
  load: async () => (await import('./choose-k-view.tsx')).ChooseKView,
};
