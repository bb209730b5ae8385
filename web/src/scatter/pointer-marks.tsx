/** What follows the pointer. These read their own signals, so that the points are not drawn again. */
import type { ReadonlySignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import type { Frame } from './frame.ts';
import { type Domain, type Points, within } from './points.ts';

interface HoverProps {
  hovered: ReadonlySignal<number>;
  points: Points;
  frame: Frame;
  tooltip(row: number): ComponentChildren;
}

export function Hover({ hovered, points, frame, tooltip }: HoverProps) {
  const row = hovered.value;
  if (!within(points.x[row], frame.domain.x) || !within(points.y[row], frame.domain.y)) return null;
  const [left, top] = [frame.x(points.x[row]), frame.y(points.y[row])];
  const [across, down] = [(left - frame.left) / frame.width, (top - frame.top) / frame.height];
  return (
    <div class="scatter-hover" style={{ left: `${left}px`, top: `${top}px`, '--across': across, '--down': down }}>
      <div class="scatter-tooltip" role="tooltip" data-right={across < 0.5} data-below={down < 0.5}>
        {tooltip(row)}
      </div>
    </div>
  );
}

export function Brush({ brush, frame }: { brush: ReadonlySignal<Domain | null>; frame: Frame }) {
  if (!brush.value) return null;
  const [left, right] = brush.value.x.map(frame.x);
  const [bottom, top] = brush.value.y.map(frame.y);
  const style = { left: `${left}px`, top: `${top}px`, width: `${right - left}px`, height: `${bottom - top}px` };
  return <div class="scatter-brush" style={style} />;
}
