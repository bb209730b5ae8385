import { MedoidMark } from '../scatter/marks.tsx';
import { addressOf } from '../state/address.ts';
import type { Result } from '../state/project.ts';
import { clearSelection, selection } from '../state/selection.ts';
import { Button } from '../ui/button.tsx';
import { ClusterLegend } from '../ui/cluster-label.tsx';
import { plural } from '../ui/format.ts';
import { medoidTitle } from './describe-map.ts';

function SelectionLine() {
  const count = selection.value.rows.length;
  return (
    <div class="map-selection hint">
      <span role="status">{count > 0 && `${plural(count, 'row')} selected`}</span>
      {count > 0 ? (
        <>
          <a href={addressOf('data')}>Show in the table</a>
          <Button small variant="quiet" onClick={clearSelection}>
            Clear
          </Button>
        </>
      ) : (
        <>
          <span class="with-mouse">Drag to select · Ctrl + scroll to zoom</span>
          <span class="with-touch">Tap a row · Pinch to zoom</span>
        </>
      )}
    </div>
  );
}

export function MapKey({ result }: { result: Result }) {
  return (
    <div class="map-key">
      <ClusterLegend k={result.clustering.sizes.length} />
      <span class="map-key-medoid">
        <svg viewBox="-11 -11 22 22" aria-hidden="true">
          <MedoidMark cluster={-1} radius={5} />
        </svg>
        {medoidTitle(result)}
      </span>
      <SelectionLine />
    </div>
  );
}
