import type { Axis } from '../scatter/scatter.tsx';

/** Where the rows go, however that was decided. */
export interface MapPicture {
  x: Float64Array;
  y: Float64Array;
  /** The table row of each position, where they are not simply all the rows. */
  rows?: Int32Array;
  axes: [Axis, Axis];
  /** Whether distances across and up are in one unit. */
  equalScale: boolean;
  /** Sentences on how far the picture can be believed. */
  remarks: string[];
}
