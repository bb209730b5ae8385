import type { ViewDescriptor } from '../views.ts';

export const view: ViewDescriptor = {
  id: 'stability',
  title: 'Stability',
  group: 'check',
  order: 20,
  load: async () => (await import('./stability-view.tsx')).StabilityView,
};
