/** Finds room for the names of marks, in pixels. */
import type { Area } from '../scatter/frame.ts';

const LETTER_WIDTH = 9;
const LETTER_HEIGHT = 13;
/** Upper right if there is room; then the other corners, and the sides. */
const DIRECTIONS = [
  [1, -1],
  [-1, -1],
  [1, 1],
  [-1, 1],
  [1, 0],
  [-1, 0],
  [0, -1],
  [0, 1],
];

interface Mark {
  name: string;
  x: number;
  y: number;
  radius: number;
}

/** By its middle, and half its width and height. */
interface Box {
  x: number;
  y: number;
  across: number;
  down: number;
}

const shared = (a: number, reachA: number, b: number, reachB: number) =>
  Math.max(0, Math.min(a + reachA, b + reachB) - Math.max(a - reachA, b - reachB));

const overlap = (a: Box, b: Box) => shared(a.x, a.across, b.x, b.across) * shared(a.y, a.down, b.y, b.down);

/** Each name's middle: beside its mark, where it hides least and stays inside the area. */
export function placeTags(marks: Mark[], { left, top, width, height }: Area): (Box & { name: string })[] {
  const area = { x: left + width / 2, y: top + height / 2, across: width / 2, down: height / 2 };
  const taken: Box[] = marks.map(({ x, y, radius }) => ({ x, y, across: 0.7 * radius, down: 0.7 * radius }));
  return marks
    .filter(({ name }) => name)
    .map(({ name, x, y, radius }) => {
      const [across, down] = [(LETTER_WIDTH * name.length) / 2, LETTER_HEIGHT / 2];
      const boxes = DIRECTIONS.map(([right, below]) => {
        const gap = right && below ? 0.75 * radius : radius + 2;
        return { x: x + right * (gap + across), y: y + below * (gap + down), across, down };
      });
      const hidden = boxes.map((box) =>
        Math.round(taken.reduce((sum, other) => sum + overlap(box, other), -overlap(box, area))),
      );
      const best = boxes[hidden.indexOf(Math.min(...hidden))];
      taken.push(best);
      return { ...best, name };
    });
}
