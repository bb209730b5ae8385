import './scatter.css';
import { useSignal } from '@preact/signals';
import type { ComponentChildren, Ref } from 'preact';
import { useImperativeHandle, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { useSize } from '../ui/use-size.ts';
import { plotArea } from './axes.tsx';
import { makeFrame, NO_ZOOM } from './frame.ts';
import { type Layer, layerOpacity, Marks, pointRadius } from './marks.tsx';
import { type Decoration, Picture, type Scene } from './picture.tsx';
import { Brush, Hover } from './pointer-marks.tsx';
import { type Domain, fitDomain, type Points } from './points.ts';
import { RasterLayer } from './raster-layer.tsx';
import { sceneSvg } from './scene-svg.tsx';
import { type Listeners, rowsInside, useGestures } from './use-gestures.ts';
import { ZoomControls, zoomAfterKey } from './zoom-controls.tsx';

export type { Frame } from './frame.ts';
export type { Axis, Domain, Points } from './points.ts';
export type { ScatterPointer } from './use-gestures.ts';

export interface ScatterHandle {
  /** The chart as it is now, for `Figure`'s `toSvg`. */
  toSvg(): SVGSVGElement;
}

export interface ScatterProps extends Points, Decoration, Listeners {
  /** Fitted to the points unless given. */
  domain?: Domain;
  /** Whether a unit is as long across as up, as it must be where distances matter. Default true. */
  equalScale?: boolean;
  /** In CSS pixels. By default it suits the number of points. */
  radius?: number;
  /** While there are some, the other rows fade. */
  selected?: ArrayLike<number>;
  tooltip?(row: number): ComponentChildren;
  zoomable?: boolean;
  /** The zoom is undone when this changes. */
  subject?: unknown;
  /** For a height other than the default. */
  class?: string;
  handle?: Ref<ScatterHandle>;
}

/** More points than this are painted on a canvas. */
const MOST_SVG_POINTS = 1000;

const KEYS = 'Plus and minus zoom, the arrows move, 0 shows everything, Enter selects what is in view, Escape clears.';

/** Points by cluster colour and shape. Arrays are compared by identity: give new ones when the points change. */
export function Scatter(props: ScatterProps) {
  const { x, y, labels, selected, tooltip, zoomable = false, equalScale = true, onBrush, onPick } = props;
  const host = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(host);
  const zoom = useSignal(NO_ZOOM);
  const selectTool = useSignal(false);

  const points = useMemo(() => ({ x, y, labels }), [x, y, labels]);
  const fitted = useMemo(() => fitDomain(points), [x, y]);
  const whole = props.domain ?? fitted;
  const area = plotArea(width, height, props.axes, whole.y);
  const frame = useMemo(
    () => makeFrame(area, whole, zoom.value, equalScale),
    [...Object.values(area), ...whole.x, ...whole.y, zoom.value, equalScale],
  );
  const radius = props.radius ?? pointRadius(x.length, area, zoom.value.scale);
  const layers: Layer[] = [{ points, frame, radius }];
  if (selected?.length) {
    const bolder = Math.max(radius, pointRadius(selected.length, area, zoom.value.scale) - 1);
    layers.push({ points, rows: selected, frame, radius: bolder });
  }
  const scene: Scene = { ...props, width, height, layers };
  useImperativeHandle(props.handle ?? null, () => ({ toSvg: () => sceneSvg(scene) }));

  const zoomed = zoom.value.scale > 1;
  const selecting = !zoomed || selectTool.value;
  const { hovered, brush, handlers } = useGestures({ ...props, points, frame, zoom, zoomable, selecting });
  useLayoutEffect(() => {
    zoom.value = NO_ZOOM;
    hovered.value = -1;
  }, [props.subject]);

  function onKeyDown(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const next = zoomAfterKey(zoom.value, event.key);
    if (next) zoom.value = next;
    else if (event.key === 'Enter') onBrush?.(rowsInside(points, frame.domain), event.shiftKey);
    else if (event.key === 'Escape') onPick?.(-1, false);
    else return;
    hovered.value = -1;
    event.preventDefault();
  }

  const keyboard = zoomable && { role: 'application' as const, 'aria-label': `Chart. ${KEYS}`, tabIndex: 0, onKeyDown };
  const drag = props.onPointer ? 'draw' : !selecting ? 'pan' : onBrush ? 'select' : undefined;
  const painted = x.length > MOST_SVG_POINTS;
  return (
    <div class={`scatter ${props.class ?? ''}`} ref={host}>
      {width > 0 && height > 0 && (
        <div class="scatter-surface" data-drag={drag} data-zoomed={zoomed} {...keyboard} {...handlers}>
          {painted &&
            layers.map((layer, index) => (
              <RasterLayer key={index} {...layer} width={width} height={height} opacity={layerOpacity(layers, index)} />
            ))}
          <Picture scene={scene}>
            {!painted &&
              layers.map((layer, index) => (
                <g key={index} opacity={layerOpacity(layers, index)}>
                  <Marks {...layer} />
                </g>
              ))}
          </Picture>
          <Brush brush={brush} frame={frame} />
          {tooltip && <Hover hovered={hovered} points={points} frame={frame} tooltip={tooltip} />}
        </div>
      )}
      {zoomable && <ZoomControls zoom={zoom} selectTool={onBrush && selectTool} />}
    </div>
  );
}
