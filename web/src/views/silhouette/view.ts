import type { ViewDescriptor } from '../views.ts';

export const view: ViewDescriptor = {
  id: 'silhouette',
  title: 'Silhouette',
  group: 'clusters',
  order: 30,
  applies: ({ scores }) => scores.silhouettes !== null,
  load: async () => (await import('./silhouette-view.tsx')).SilhouetteView,
};
