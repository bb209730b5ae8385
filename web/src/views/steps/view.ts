import type { ViewDescriptor } from '../views.ts';

export const view: ViewDescriptor = {
  id: 'steps',
  title: 'Step by step',
  group: 'learn',
  order: 10,
  load: async () => (await import('./steps-view.tsx')).StepsView,
};
