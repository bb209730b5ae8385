import type { ViewDescriptor } from '../views.ts';

export const view: ViewDescriptor = {
  id: 'overview',
  title: 'Overview',
  group: 'clusters',
  order: 0,
  load: async () => (await import('./overview.tsx')).Overview,
};
