import type { ViewDescriptor } from '../views.ts';

export const view: ViewDescriptor = {
  id: 'paper',
  title: 'The paper',
  group: 'learn',
  order: 40,
  standalone: true,
  load: async () => (await import('./paper-view.tsx')).PaperView,
};
