import './controls.css';
import { catalogue } from '../state/catalogue.ts';
import { activity, result } from '../state/store.ts';
import { Icon } from '../ui/icon.tsx';
import { DataControls } from './data-controls.tsx';
import { KControl } from './k-control.tsx';
import { MethodControls } from './method-controls.tsx';

/** The data, k, and the rest folded away. */
export function Controls() {
  const shown = result.value;
  const offered = catalogue.value;
  return (
    <aside class="controls" aria-label="Controls">
      <div class="controls-content">
        <DataControls />
        {shown && (
          <fieldset disabled={activity.value?.opening}>
            <KControl result={shown} maxK={offered.maxK} />
            <MethodControls result={shown} catalogue={offered} />
          </fieldset>
        )}
        <p class="hint privacy">
          <Icon name="lock" /> Your data stays on this device.
        </p>
      </div>
    </aside>
  );
}
