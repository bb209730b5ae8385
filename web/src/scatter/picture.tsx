import type { ComponentChildren } from 'preact';
import { token } from '../ui/theme.ts';
import { Axes, FONT_SIZE } from './axes.tsx';
import type { Frame } from './frame.ts';
import { type Layer, Medoids } from './marks.tsx';
import type { Axis } from './points.ts';

/** SVG elements, placed by `frame.x` and `frame.y`. Colour them with `token`, so that they look the same when saved. */
export type Drawing = (frame: Frame) => ComponentChildren;

export interface Decoration {
  /** What the chart shows, for those who cannot see it. */
  label: string;
  /** Across, then up. Without them the plot is only framed. */
  axes?: readonly [Axis, Axis];
  /** Rows to ring. */
  medoids?: ArrayLike<number>;
  /** Drawn under the points, unless they are so many that they are painted on a canvas. */
  underlay?: Drawing;
  overlay?: Drawing;
}

export interface Scene extends Decoration {
  width: number;
  height: number;
  /** Every point, then the selected ones if there are any. */
  layers: Layer[];
}

const MEDOID_RADIUS = 5.5;
const CROWD_OF_MEDOIDS = 30;

/** The chart as SVG. Its children are the points. */
export function Picture({ scene, children }: { scene: Scene; children?: ComponentChildren }) {
  const { width, height, label, axes, medoids = [], underlay, overlay } = scene;
  const { points, frame } = scene.layers[0];
  const plot = { x: frame.left, y: frame.top, width: frame.width, height: frame.height };
  const clipped = (drawing?: Drawing) =>
    drawing && (
      <svg {...plot} viewBox={Object.values(plot).join(' ')} aria-hidden="true">
        {drawing(frame)}
      </svg>
    );
  const radius = MEDOID_RADIUS * Math.min(1, (CROWD_OF_MEDOIDS / medoids.length) ** 0.3);
  return (
    <svg
      width={width}
      height={height}
      viewBox={`0 0 ${width} ${height}`}
      role="img"
      aria-label={label}
      font-family={token('font')}
      font-size={FONT_SIZE}
    >
      <rect {...plot} class="scatter-plot" rx="6" fill="none" stroke={token('line')} />
      {axes && <Axes frame={frame} axes={axes} />}
      {clipped(underlay)}
      {children}
      <Medoids points={points} rows={medoids} frame={frame} radius={radius} />
      {clipped(overlay)}
    </svg>
  );
}
