import type { ViewDescriptor } from '../views.ts';

export const view: ViewDescriptor = {
  id: 'sketch',
  title: 'Sketch pad',
  group: 'learn',
  order: 30,
  standalone: true,
  load: async () => (await import('./sketch-view.tsx')).SketchView,
};
