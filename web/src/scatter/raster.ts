/** Stamps points straight into an image's pixels, which is many times faster than a canvas call for each. */
import { clusterColour, clusterPath } from '../ui/cluster-style.ts';
import type { Layer } from './marks.tsx';

/** In pixels written: what fits in a frame. */
const WORK_A_SLICE = 4_500_000;
const WORK_A_POINT = 24;
const OPACITY = 0.8;

interface Sprite {
  /** As a pixel holds it, without the alpha. */
  colour: number;
  /** For each pixel that the shape touches: how far right, how far down, and its alpha. */
  pixels: [number, number, number][];
}

const sprites = new Map<string, Sprite>();

function makeSprite(colour: string, path: string, radius: number): Sprite {
  const reach = Math.ceil(1.5 * radius);
  const side = 2 * reach + 1;
  const context = new OffscreenCanvas(side + 1, side).getContext('2d', { willReadFrequently: true });
  if (!context) return { colour: 0, pixels: [] };
  context.fillStyle = colour;
  context.fillRect(side, 0, 1, 1);
  context.translate(reach + 0.5, reach + 0.5);
  context.fill(new Path2D(path));
  const read = (left: number, size: number) => new Uint32Array(context.getImageData(left, 0, size, size).data.buffer);
  const pixels = Array.from(read(0, side), (pixel, index): Sprite['pixels'][0] => [
    (index % side) - reach,
    Math.floor(index / side) - reach,
    Math.round((pixel >>> 24) * OPACITY),
  ]);
  return { colour: read(side, 1)[0] & 0xffffff, pixels: pixels.filter(([, , alpha]) => alpha > 8) };
}

/** The colour, then each pixel's offset in an image of this width and its alpha. */
function makeStamp(cluster: number, radius: number, width: number): Int32Array {
  const [colour, path] = [clusterColour(cluster), clusterPath(cluster, radius)];
  const sprite = sprites.get(colour + path) ?? makeSprite(colour, path, radius);
  sprites.set(colour + path, sprite);
  return Int32Array.from([sprite.colour, ...sprite.pixels.flatMap(([x, y, alpha]) => [y * width + x, alpha])]);
}

function press(pixels: Int32Array, centre: number, stamp: Int32Array): void {
  const colour = stamp[0];
  const redBlue = colour & 0xff00ff;
  const alphaGreen = 0xff0000 | ((colour >> 8) & 0xff);
  for (let index = 1; index < stamp.length; index += 2) {
    const at = centre + stamp[index];
    const alpha = stamp[index + 1];
    const old = pixels[at];
    // Two channels are blended in each multiplication.
    const low = Math.imul(redBlue, alpha) + Math.imul(old & 0xff00ff, 256 - alpha);
    const high = Math.imul(alphaGreen, alpha) + Math.imul((old >>> 8) & 0xff00ff, 256 - alpha);
    pixels[at] = old === 0 ? colour | (alpha << 24) : ((low >>> 8) & 0xff00ff) | (high & 0xff00ff00);
  }
}

const greatestDivisor = (a: number, b: number): number => (b === 0 ? a : greatestDivisor(b, a % b));

/** A step that visits every row once in a scattered order, so that no cluster hides another by coming last. */
function scatteringStep(count: number): number {
  let step = Math.ceil(0.618 * count);
  while (greatestDivisor(count, step) > 1) step++;
  return step;
}

/**
 * Returns a function that paints the next slice of the layer, and says whether more is left. Each slice is a fair
 * sample. The image has `density` pixels to a CSS pixel, and room for a point at the edge of the frame.
 */
export function painter({ points, rows, frame, radius }: Layer, image: ImageData, density: number): () => boolean {
  const { x, y, labels } = points;
  const pixels = new Int32Array(image.data.buffer).fill(0);
  const [[x0, x1], [y0, y1]] = [frame.domain.x, frame.domain.y];
  const [left, across] = [frame.left * density, (frame.width * density) / (x1 - x0)];
  const [top, down] = [frame.top * density, (frame.height * density) / (y1 - y0)];
  const { width } = image;
  const stamps: Int32Array[] = [];
  const count = (rows ?? x).length;
  const step = scatteringStep(count);
  let [painted, next] = [0, 0];

  return () => {
    for (let work = 0; work < WORK_A_SLICE && painted < count; painted++) {
      const row = rows ? rows[next] : next;
      next = (next + step) % count;
      work += WORK_A_POINT;
      if (!(x[row] >= x0 && x[row] <= x1 && y[row] >= y0 && y[row] <= y1)) continue;
      const slot = labels ? labels[row] + 1 : 0;
      stamps[slot] ??= makeStamp(slot - 1, radius * density, width);
      press(pixels, ((top + (y1 - y[row]) * down) | 0) * width + ((left + (x[row] - x0) * across) | 0), stamps[slot]);
      work += stamps[slot].length >> 1;
    }
    return painted < count;
  };
}
