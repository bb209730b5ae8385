import { addressOf } from '../state/address.ts';
import type { Result } from '../state/project.ts';
import { changeSettings } from '../state/settings.ts';
import { project } from '../state/store.ts';
import { Button } from '../ui/button.tsx';
import { Field, NumberInput } from '../ui/fields.tsx';

export function KControl({ result, maxK }: { result: Result; maxK: number }) {
  const wanted = project.value.settings.k;
  const k = wanted === 'auto' ? result.clustering.settings.k : wanted;
  const set = (next: number) => next >= 1 && next <= maxK && changeSettings({ k: next });

  const hint =
    wanted === 'auto' && result.choice ? (
      <>
        Chosen for you: it has the best silhouette of k = 2 to {result.choice.table.at(-1)?.k}.{' '}
        <a href={addressOf('choose-k')}>See why</a>
      </>
    ) : (
      <>
        How many groups (k) to look for.{' '}
        <button type="button" class="link-button" onClick={() => changeSettings({ k: 'auto' })}>
          Choose for me
        </button>
      </>
    );

  return (
    <div class="control-group k-control">
      <Field label="Number of clusters" hint={hint}>
        {(link) => (
          <div class="stepper">
            <Button icon="minus" label="Fewer clusters" aria-disabled={k <= 1} onClick={() => set(k - 1)} />
            <NumberInput {...link} whole min={1} max={maxK} value={k} onChange={set} />
            <Button icon="plus" label="More clusters" aria-disabled={k >= maxK} onClick={() => set(k + 1)} />
          </div>
        )}
      </Field>
    </div>
  );
}
