import type { ViewDescriptor } from '../views.ts';

export const view: ViewDescriptor = {
  id: 'dendrogram',
  title: 'Dendrogram',
  group: 'clusters',
  order: 40,
  applies: ({ clustering }) => Boolean(clustering.tree?.heights.length),
  load: async () => (await import('./dendrogram.tsx')).Dendrogram,
};
