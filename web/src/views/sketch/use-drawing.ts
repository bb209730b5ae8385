/** The tools, and a stroke of one from press to release, whatever the hand holds. */
import { useSignal } from '@preact/signals';
import { useRef } from 'preact/hooks';
import { apart, blob, type Dot } from '../../teaching/shapes.ts';
import { changeSketch, MOST_POINTS, sketch } from './sketch.ts';

export const tools = [
  { name: 'add', title: 'Add' },
  { name: 'spray', title: 'Spray' },
  { name: 'drag', title: 'Drag' },
  { name: 'erase', title: 'Erase' },
] as const;

export type Tool = (typeof tools)[number]['name'];

/** How near to a point the eraser or a hand must come, in the sheet's units. */
export const REACH = 4;

const SPRAY_SPREAD = 3;
const SPRAY_BURST = 3;
const SPRAY_STRIDE = 1.5;
const MOST_UNDONE = 50;

function nearestWithinReach(points: Dot[], place: Dot): number {
  const distances = points.map((point) => apart(point, place));
  return distances.indexOf(Math.min(REACH, ...distances));
}

export function useDrawing() {
  const tool = useSignal<Tool>('drag');
  /** The points during a stroke. They enter the project only when it ends. */
  const draft = useSignal<Dot[] | null>(null);
  const past = useSignal<Dot[][]>([]);
  const stroke = useRef({ held: -1, last: [0, 0] as Dot }).current;

  function commit(points: Dot[]) {
    past.value = [...past.value.slice(1 - MOST_UNDONE), sketch.value.points];
    changeSketch({ points: points.slice(0, MOST_POINTS) });
  }

  function apply(points: Dot[], place: Dot): Dot[] {
    if (tool.value === 'erase') return points.filter((point) => apart(point, place) > REACH);
    if (tool.value !== 'spray') return stroke.held < 0 ? points : points.with(stroke.held, place);
    if (draft.value && apart(place, stroke.last) < SPRAY_STRIDE) return points;
    stroke.last = place;
    return [...points, ...blob(Math.random, place, SPRAY_SPREAD, SPRAY_BURST)].slice(0, MOST_POINTS);
  }

  return {
    tool,
    points: draft.value ?? sketch.value.points,
    isDown: draft.value !== null,
    canUndo: past.value.length > 0,
    commit,
    undo() {
      changeSketch({ points: past.value[past.value.length - 1] });
      past.value = past.value.slice(0, -1);
    },
    press(place: Dot) {
      const { points } = sketch.value;
      const adding = tool.value === 'add' && points.length < MOST_POINTS;
      stroke.held = adding ? points.length : tool.value === 'drag' ? nearestWithinReach(points, place) : -1;
      draft.value = tool.value === 'drag' ? points : apply(adding ? [...points, place] : points, place);
    },
    move(place: Dot) {
      if (draft.value) draft.value = apply(draft.value, place);
    },
    release() {
      if (draft.value && String(draft.value) !== String(sketch.value.points)) commit(draft.value);
      draft.value = null;
    },
  };
}

export type Drawing = ReturnType<typeof useDrawing>;
