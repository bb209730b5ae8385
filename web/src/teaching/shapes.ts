/** Made-up points, for the sketch pad and the lessons. They lie on a sheet of WIDTH by HEIGHT. */

export const WIDTH = 100;
export const HEIGHT = 70;

export type Dot = [x: number, y: number];

/** Gives numbers from 0 up to 1, as `Math.random` does. */
export type Random = () => number;

/** Park and Miller's generator, so that a lesson has the same points for the whole class. */
export function seeded(seed: number): Random {
  let state = seed;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

/** On the sheet, and to one decimal, which keeps links short. */
export function dot(x: number, y: number): Dot {
  const within = (value: number, most: number) => Math.round(10 * Math.max(0, Math.min(most, value))) / 10;
  return [within(x, WIDTH), within(y, HEIGHT)];
}

const polar = ([x, y]: Dot, radius: number, turn: number) =>
  dot(x + radius * Math.cos(2 * Math.PI * turn), y + radius * Math.sin(2 * Math.PI * turn));

/** A round cloud with this standard deviation. */
export const blob = (random: Random, centre: Dot, spread: number, count: number): Dot[] =>
  Array.from({ length: count }, () => polar(centre, spread * Math.sqrt(-2 * Math.log(1 - random())), random()));

/** Round clouds, evenly spaced about the middle of the sheet. */
export function blobs(random: Random, groups: number, count: number): Dot[] {
  const first = random();
  return Array.from({ length: groups }, (_, group) => {
    const angle = 2 * Math.PI * (first + group / groups);
    const centre = dot(WIDTH * (0.5 + 0.3 * Math.cos(angle)), HEIGHT * (0.5 + 0.28 * Math.sin(angle)));
    return blob(random, centre, Math.min(5, 18 / groups), Math.round(count / groups));
  }).flat();
}

/** One ring inside another. */
export const rings = (random: Random): Dot[] =>
  [11, 29].flatMap((radius) => {
    const count = 4 * radius;
    return Array.from({ length: count }, (_, index) =>
      polar([WIDTH / 2, HEIGHT / 2], radius + 4 * (random() - 0.5), (index + random()) / count),
    );
  });

export const apart = (a: Dot, b: Dot): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** Of many places drawn at random, the one furthest from every point. */
export function outlier(random: Random, others: Dot[]): Dot {
  const places = Array.from({ length: 40 }, () => dot(WIDTH * random(), HEIGHT * random()));
  const room = places.map((place) => Math.min(...others.map((other) => apart(place, other))));
  return places[room.indexOf(Math.max(...room))];
}
