import type { ViewDescriptor } from '../views.ts';

export const view: ViewDescriptor = {
  id: 'report',
  title: 'Report',
  group: 'clusters',
  order: 90,
  load: async () => (await import('./report-view.tsx')).ReportView,
};
