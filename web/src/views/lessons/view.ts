import type { ViewDescriptor } from '../views.ts';

export const view: ViewDescriptor = {
  id: 'lessons',
  title: 'Lessons',
  group: 'learn',
  order: 20,
  standalone: true,
  load: async () => (await import('./lessons-view.tsx')).LessonsView,
};
