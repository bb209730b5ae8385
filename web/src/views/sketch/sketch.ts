/** The sketch is part of the project, so links and saved files keep it. */
import { array, integer, maxLength, maxValue, minValue, number, object, pipe, strictTuple, string } from 'valibot';
import { viewState } from '../../state/view-state.ts';
import { blobs, type Dot, HEIGHT, seeded, WIDTH } from '../../teaching/shapes.ts';

export const MOST_POINTS = 600;
export const MOST_CLUSTERS = 12;

/** A unit across is a unit up, so the clusters follow what the eye sees. */
export const AS_DRAWN = { scale: 'none', distance: 'euclidean' } as const;

export interface Sketch {
  points: Dot[];
  k: number;
  methods: [string, string];
}

const upTo = (most: number) => pipe(number(), minValue(0), maxValue(most));
const methodName = pipe(string(), maxLength(40));

const schema = object({
  points: pipe(array(strictTuple([upTo(WIDTH), upTo(HEIGHT)])), maxLength(MOST_POINTS)),
  k: pipe(number(), integer(), minValue(1), maxValue(MOST_CLUSTERS)),
  methods: strictTuple([methodName, methodName]),
});

export const sketch = viewState<Sketch>('sketch', schema, {
  points: blobs(seeded(9001), 3, 60),
  k: 3,
  methods: ['pam', 'kmeans'],
});

export function changeSketch(change: Partial<Sketch>): void {
  sketch.value = { ...sketch.value, ...change };
}
