import type { ViewDescriptor } from '../views.ts';

export const view: ViewDescriptor = {
  id: 'predict',
  title: 'New rows',
  group: 'data',
  order: 30,
  load: async () => (await import('./predict-view.tsx')).PredictView,
};
