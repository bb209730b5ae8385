/** Hovering, clicking, brushing, panning and pinching, by mouse or by touch. */
import { type Signal, useSignal } from '@preact/signals';
import { useRef } from 'preact/hooks';
import { rowsWhere } from '../state/selection.ts';
import { type Frame, moveZoom, nearestRow, type Share, type Zoom } from './frame.ts';
import { type Domain, type Points, type Range, within } from './points.ts';

/** A pointer in the data's own units. */
export interface ScatterPointer {
  phase: 'down' | 'drag' | 'up';
  x: number;
  y: number;
  /** The row under the pointer, or -1. */
  row: number;
  event: PointerEvent;
}

export interface Listeners {
  /** A click on a row, or on none (-1). `adding` is true with Shift, Ctrl or Cmd. */
  onPick?(row: number, adding: boolean): void;
  /** The rows in a rectangle that was dragged out. */
  onBrush?(rows: Int32Array, adding: boolean): void;
  /** Takes over pressing and dragging, for a chart that is drawn on. */
  onPointer?(pointer: ScatterPointer): void;
}

interface Surface extends Listeners {
  points: Points;
  frame: Frame;
  zoom: Signal<Zoom>;
  zoomable: boolean;
  /** Whether a plain drag selects. Otherwise it pans. */
  selecting: boolean;
}

type Pixel = readonly [left: number, top: number];

const CLICK_SLOP = 5;
const MOUSE_REACH = 12;
const FINGER_REACH = 22;

export const rowsInside = ({ x, y }: Points, domain: Domain): Int32Array =>
  rowsWhere(x.length, (row) => within(x[row], domain.x) && within(y[row], domain.y));

function pixelOf(event: MouseEvent): Pixel {
  const box = (event.currentTarget as Element).getBoundingClientRect();
  return [event.clientX - box.left, event.clientY - box.top];
}

const apart = (a: Pixel, b: Pixel) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const midway = (a: Pixel, b: Pixel): Pixel => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
const ordered = (a: number, b: number): Range => (a < b ? [a, b] : [b, a]);
const isAdding = (event: MouseEvent) => event.shiftKey || event.ctrlKey || event.metaKey;

export function useGestures({ points, frame, zoom, zoomable, selecting, onPick, onBrush, onPointer }: Surface) {
  const hovered = useSignal(-1);
  const brush = useSignal<Domain | null>(null);
  const pressed = useRef(new Map<number, Pixel>()).current;
  const press = useRef({ start: [0, 0] as Pixel, action: 'click' as 'click' | 'brush' | 'pan' }).current;

  const shareOf = ([left, top]: Pixel): Share => [
    (left - frame.left) / frame.width,
    1 - (top - frame.top) / frame.height,
  ];
  const move = (factor: number, from: Pixel, to: Pixel) => {
    if (zoomable) zoom.value = moveZoom(zoom.peek(), factor, shareOf(from), shareOf(to));
  };
  const rowAt = (event: PointerEvent) =>
    nearestRow(
      points,
      frame,
      frame.invert(...pixelOf(event)),
      event.pointerType === 'touch' ? FINGER_REACH : MOUSE_REACH,
    );
  const report = (phase: ScatterPointer['phase'], event: PointerEvent) =>
    onPointer?.({ phase, ...frame.invert(...pixelOf(event)), row: rowAt(event), event });

  function onPointerDown(event: PointerEvent) {
    if (event.button !== 0 || (onPointer && pressed.size > 0)) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, pixelOf(event));
    press.start = pixelOf(event);
    press.action = pressed.size > 1 ? 'pan' : 'click';
    brush.value = null;
    report('down', event);
  }

  function drag(event: PointerEvent, last: Pixel, now: Pixel) {
    const other = [...pressed].find(([id]) => id !== event.pointerId)?.[1];
    if (other) {
      move(apart(now, other) / apart(last, other) || 1, midway(last, other), midway(now, other));
    } else if (press.action === 'pan') {
      move(1, last, now);
    } else if (press.action === 'brush') {
      const [from, to] = [frame.invert(...press.start), frame.invert(...now)];
      brush.value = { x: ordered(from.x, to.x), y: ordered(from.y, to.y) };
    }
  }

  function onPointerMove(event: PointerEvent) {
    const last = pressed.get(event.pointerId);
    if (!last) {
      hovered.value = rowAt(event);
      return;
    }
    const now = pixelOf(event);
    if (press.action === 'click' && apart(now, press.start) > CLICK_SLOP) {
      press.action = onBrush && (selecting || event.shiftKey) ? 'brush' : 'pan';
    }
    if (press.action !== 'click') {
      hovered.value = -1;
      pressed.set(event.pointerId, now);
    }
    if (onPointer) report('drag', event);
    else drag(event, last, now);
  }

  /** The browser cancels a touch that turns out to scroll the page. */
  function onPointerCancel(event: PointerEvent) {
    if (pressed.delete(event.pointerId)) report('up', event);
    brush.value = null;
  }

  function onPointerUp(event: PointerEvent) {
    if (!pressed.has(event.pointerId)) return;
    if (brush.value) onBrush?.(rowsInside(points, brush.value), isAdding(event));
    if (press.action === 'click') {
      hovered.value = rowAt(event);
      onPick?.(hovered.value, isAdding(event));
    }
    onPointerCancel(event);
  }

  function onPointerLeave(event: PointerEvent) {
    if (event.pointerType !== 'touch') hovered.value = -1;
  }

  /** A plain wheel scrolls the page. A pinch on a touchpad arrives as a wheel with Ctrl. */
  function onWheel(event: WheelEvent) {
    if (!zoomable || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    const turn = Math.max(-40, Math.min(40, event.deltaMode === 0 ? event.deltaY : 40 * event.deltaY));
    move(Math.exp(-turn / 100), pixelOf(event), pixelOf(event));
  }

  /** Keeps two fingers from scrolling the page. */
  function onTouchMove(event: TouchEvent) {
    if (zoomable && event.touches.length > 1 && event.cancelable) event.preventDefault();
  }

  const handlers = { onPointerDown, onPointerMove, onPointerUp, onPointerCancel, onPointerLeave, onWheel, onTouchMove };
  return { hovered, brush, handlers };
}
