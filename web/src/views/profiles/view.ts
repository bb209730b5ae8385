import type { ViewDescriptor } from '../views.ts';

export const view: ViewDescriptor = {
  id: 'profiles',
  title: 'Profiles',
  group: 'clusters',
  order: 20,
  applies: ({ table }) => !table.matrix,
  load: async () => (await import('./profiles-view.tsx')).ProfilesView,
};
