import type { Signal } from '@preact/signals';
import { Button } from '../ui/button.tsx';
import { moveZoom, NO_ZOOM, type Share, type Zoom } from './frame.ts';

const ZOOM_STEP = 1.6;

/** What an arrow brings to the centre. */
const ARROWS: Record<string, Share> = {
  ArrowLeft: [0.35, 0.5],
  ArrowRight: [0.65, 0.5],
  ArrowUp: [0.5, 0.65],
  ArrowDown: [0.5, 0.35],
};

/** Null for a key that does nothing here, as arrows do with the whole in view: the page may have it. */
export function zoomAfterKey(zoom: Zoom, key: string): Zoom | null {
  if (key === '+' || key === '=') return moveZoom(zoom, ZOOM_STEP);
  if (key === '-') return moveZoom(zoom, 1 / ZOOM_STEP);
  if (key === '0') return NO_ZOOM;
  return key in ARROWS && zoom.scale > 1 ? moveZoom(zoom, 1, ARROWS[key], [0.5, 0.5]) : null;
}

interface ZoomControlsProps {
  zoom: Signal<Zoom>;
  /** Whether a drag selects even when zoomed in. Absent where nothing can be selected. */
  selectTool?: Signal<boolean>;
}

export function ZoomControls({ zoom, selectTool }: ZoomControlsProps) {
  const press = (key: string) => () => {
    zoom.value = zoomAfterKey(zoom.value, key) ?? zoom.value;
  };
  const toggleTool = () => {
    if (selectTool) selectTool.value = !selectTool.value;
  };
  const whole = zoom.value.scale === 1;
  return (
    <>
      <div class="scatter-controls">
        <Button small icon="minus" label="Zoom out" aria-disabled={whole} onClick={press('-')} />
        <Button small icon="plus" label="Zoom in" onClick={press('+')} />
      </div>
      {!whole && (
        <div class="scatter-controls inside">
          {selectTool && (
            <Button small aria-pressed={selectTool.value} title="Drag to select instead of moving" onClick={toggleTool}>
              Select
            </Button>
          )}
          <Button small icon="expand" label="Show everything" onClick={press('0')} />
        </div>
      )}
    </>
  );
}
