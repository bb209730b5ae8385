import type { ViewProps } from '../views/views.ts';

/** Under the cost on the overview: how near it is to the best possible. */
export function BoundLine(_props: ViewProps) {
  return null;
}
