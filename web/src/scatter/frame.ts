/** From data to pixels and back. */
import type { Domain, Points, Range } from './points.ts';

/** The plot area, in CSS pixels from the chart's top left corner. */
export interface Area {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** How far the view is magnified, and its centre as shares of the whole from the bottom left. */
export interface Zoom {
  scale: number;
  x: number;
  y: number;
}

export const NO_ZOOM: Zoom = { scale: 1, x: 0.5, y: 0.5 };
const GREATEST_SCALE = 4096;

export interface Frame extends Area {
  /** What is in view. */
  domain: Domain;
  /** The pixel of a value. */
  x(value: number): number;
  y(value: number): number;
  /** The values at a pixel. */
  invert(left: number, top: number): { x: number; y: number };
}

const span = ([low, high]: Range) => high - low;
const middle = ([low, high]: Range) => low / 2 + high / 2;
const around = (centre: number, length: number): Range => [centre - length / 2, centre + length / 2];

export function makeFrame(area: Area, whole: Domain, zoom: Zoom, equalScale: boolean): Frame {
  const perPixel = equalScale ? Math.max(span(whole.x) / area.width, span(whole.y) / area.height) || 1 : 0;
  const inView = (range: Range, pixels: number, centre: number) => {
    const length = perPixel * pixels || span(range) || Math.abs(range[0]) || 1;
    return around(middle(range) + (centre - 0.5) * length, length / zoom.scale);
  };
  const domain = { x: inView(whole.x, area.width, zoom.x), y: inView(whole.y, area.height, zoom.y) };
  const [x0, y1] = [domain.x[0], domain.y[1]];
  const [across, down] = [area.width / span(domain.x), area.height / span(domain.y)];
  return {
    ...area,
    domain,
    x: (value) => area.left + (value - x0) * across,
    y: (value) => area.top + (y1 - value) * down,
    invert: (left, top) => ({ x: x0 + (left - area.left) / across, y: y1 - (top - area.top) / down }),
  };
}

/** A place in the plot area, as shares of it from the bottom left. */
export type Share = readonly [x: number, y: number];

const CENTRE: Share = [0.5, 0.5];

/** Magnifies by `factor`, and carries what lay at `from` to `to`. The view never leaves the whole. */
export function moveZoom(zoom: Zoom, factor: number, from = CENTRE, to = from): Zoom {
  const scale = Math.min(Math.max(zoom.scale * factor, 1), GREATEST_SCALE);
  const centre = (old: number, axis: 0 | 1) => {
    const moved = old + (from[axis] - 0.5) / zoom.scale - (to[axis] - 0.5) / scale;
    return Math.min(Math.max(moved, 0.5 / scale), 1 - 0.5 / scale);
  };
  return { scale, x: centre(zoom.x, 0), y: centre(zoom.y, 1) };
}

/** The row nearest to a place, if one is within `reach` pixels of it; otherwise -1. */
export function nearestRow(points: Points, frame: Frame, place: { x: number; y: number }, reach: number): number {
  const { x, y } = points;
  const [across, down] = [frame.width / span(frame.domain.x), frame.height / span(frame.domain.y)];
  let nearest = -1;
  let least = reach ** 2;
  for (let row = 0; row < x.length; row++) {
    const squared = ((x[row] - place.x) * across) ** 2 + ((y[row] - place.y) * down) ** 2;
    if (squared < least) {
      least = squared;
      nearest = row;
    }
  }
  return nearest;
}
