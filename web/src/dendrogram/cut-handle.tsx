import type { Signal } from '@preact/signals';
import type { Frame } from '../scatter/frame.ts';
import { formatNumber, plural } from '../ui/format.ts';
import { Icon } from '../ui/icon.tsx';
import type { Cuts } from './cut.ts';

export interface Cut {
  cuts: Cuts;
  k: number;
  onChange(k: number): void;
}

interface CutHandleProps extends Cut {
  frame: Frame;
  /** The height of the cut while it is being dragged. */
  dragged: Signal<number | null>;
}

/** Up and right raise the cut, which leaves fewer clusters. */
const KEY_STEPS: Record<string, number> = {
  ArrowUp: -1,
  ArrowRight: -1,
  ArrowDown: 1,
  ArrowLeft: 1,
  PageUp: -5,
  PageDown: 5,
  End: -Infinity,
  Home: Infinity,
};

/** The handle of a cut above what is in view waits at the top edge. */
export function CutHandle({ cuts, k, onChange, frame, dragged }: CutHandleProps) {
  const height = dragged.value ?? cuts.heightFor(k);
  const shown = dragged.value === null ? k : cuts.clustersAt(height);

  function onPointerMove(event: PointerEvent) {
    const handle = event.currentTarget as HTMLElement;
    if (!handle.hasPointerCapture(event.pointerId) || !handle.parentElement) return;
    const { y } = frame.invert(0, event.clientY - handle.parentElement.getBoundingClientRect().top);
    dragged.value = Math.min(Math.max(y, 0), frame.domain.y[1]);
  }

  function onPointerUp() {
    const chosen = dragged.value === null ? k : cuts.clustersAt(dragged.value);
    if (chosen !== k) onChange(chosen);
  }

  function onKeyDown(event: KeyboardEvent) {
    if (!(event.key in KEY_STEPS)) return;
    event.preventDefault();
    const chosen = Math.min(Math.max(k + KEY_STEPS[event.key], 1), cuts.most);
    if (chosen !== k) onChange(chosen);
  }

  return (
    <div
      class="tree-cut"
      style={{ top: `${Math.max(frame.top, frame.y(height))}px`, left: `${frame.left}px`, width: `${frame.width}px` }}
      role="slider"
      tabIndex={0}
      aria-label="Cut"
      aria-orientation="vertical"
      aria-valuemin={0}
      aria-valuemax={cuts.most - 1}
      aria-valuenow={cuts.most - shown}
      aria-valuetext={`${plural(shown, 'cluster')}, at height ${formatNumber(height, 3)}`}
      onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
      onPointerMove={onPointerMove}
      onPointerUp={onPointerUp}
      onLostPointerCapture={() => {
        dragged.value = null;
      }}
      onKeyDown={onKeyDown}
    >
      <span class="tree-cut-grip">
        <Icon name={height > frame.domain.y[1] ? 'up' : 'more'} />
        {plural(shown, 'cluster')}
      </span>
    </div>
  );
}
