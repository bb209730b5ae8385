import './bound-line.css';
import { MOST_BOUND_ROWS } from 'medoidlab/bound/bound';
import { useEngine } from '../../engine/use-engine.ts';
import { catalogue } from '../../state/catalogue.ts';
import { Icon } from '../../ui/icon.tsx';
import { total } from '../../ui/total.ts';
import type { ViewProps } from '../views.ts';

/** Under the cost on the overview: how near it is to the best possible. */
export function BoundLine({ result: { table, clustering } }: ViewProps) {
  const { settings, medoids, labels } = clustering;
  const hasMedoids = catalogue.value.methods.some(({ name, family }) => name === settings.method && family !== 'means');
  const withinLimit = total(clustering.sizes) <= MOST_BOUND_ROWS;
  const job = useEngine(
    hasMedoids && withinLimit ? (lab, hooks) => lab.bound(table, { settings, medoids, labels }, hooks) : null,
    [table, clustering],
    { lane: 'background', remember: 'bound' },
  );
  if (job.status === 'idle') return null;
  const bound = job.value;
  return (
    <p class="bound-line" data-verdict={bound && (bound.proven ? 'best' : 'near')} aria-live="polite">
      {bound?.proven && <Icon name="check" />}
      {bound?.sentence ?? job.error ?? 'Checking against the best possible…'}
    </p>
  );
}
