import type { ViewProps } from '../views/views.ts';

/** On the overview and above the rows: the table with its clusters, as a file. */
export function DownloadClusters(_props: ViewProps) {
  return null;
}
