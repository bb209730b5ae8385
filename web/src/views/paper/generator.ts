/** Our simulated data sets. The paper does not give its generator. */
import { apart, blob, type Dot, HEIGHT, type Random, seeded, WIDTH } from '../../teaching/shapes.ts';

export const KINDS = ['numeric', 'categorical', 'mixed'] as const;

export type Kind = (typeof KINDS)[number];

const ROWS_A_GROUP = 30;
const SPREAD = 3;
const LEAST_GAP = 15;
const BORDER = 10;
const CATEGORICAL_COLUMNS = 8;
const LEVELS = [...'abcd'];
const LEAST_DIFFERENCES = 4;
const NOISE = 0.15;

export const GENERATOR_TEXT = [
  `Each group has ${ROWS_A_GROUP} rows.`,
  `Numeric sets have two columns, normal about the group's centre with a standard deviation of ${SPREAD}.`,
  `The centres are drawn evenly from a field of ${WIDTH - 2 * BORDER} by ${HEIGHT - 2 * BORDER}, at least ${LEAST_GAP} apart.`,
  `Categorical sets have ${CATEGORICAL_COLUMNS} columns of ${LEVELS.length} levels.`,
  `Each group has a random pattern that differs from every other in at least ${LEAST_DIFFERENCES} columns, and ${100 * NOISE}% of cells are drawn afresh.`,
  'Mixed sets have both kinds of column.',
].join(' ');

const times = <Item>(count: number, make: () => Item) => Array.from({ length: count }, make);

/** Draws until it has `count` items that all keep their distance. */
function drawApart<Item>(count: number, draw: () => Item, farEnough: (a: Item, b: Item) => boolean): Item[] {
  const items: Item[] = [];
  while (items.length < count) {
    const item = draw();
    if (items.every((other) => farEnough(item, other))) items.push(item);
  }
  return items;
}

function numericColumns(random: Random, groups: number) {
  const within = (length: number) => BORDER + (length - 2 * BORDER) * random();
  const centres = drawApart(
    groups,
    (): Dot => [within(WIDTH), within(HEIGHT)],
    (a, b) => apart(a, b) >= LEAST_GAP,
  );
  const dots = centres.flatMap((centre) => blob(random, centre, SPREAD, ROWS_A_GROUP));
  return { x: dots.map(([x]) => x), y: dots.map(([, y]) => y) };
}

function categoricalColumns(random: Random, groups: number) {
  const level = () => LEVELS[Math.floor(random() * LEVELS.length)];
  const differ = (a: string[], b: string[]) =>
    a.filter((cell, column) => cell !== b[column]).length >= LEAST_DIFFERENCES;
  const patterns = drawApart(groups, () => times(CATEGORICAL_COLUMNS, level), differ);
  const cells = (column: number) =>
    patterns.flatMap((pattern) => times(ROWS_A_GROUP, () => (random() < NOISE ? level() : pattern[column])));
  return Object.fromEntries(patterns[0].map((_, column) => [`c${column + 1}`, cells(column)]));
}

interface SimulatedSet {
  columns: Record<string, number[] | string[]>;
  /** Each row's group, from 0. */
  truth: number[];
}

/** The same sets on every visit. */
export function simulateSets(kind: Kind, groups: number, count: number): SimulatedSet[] {
  const random = seeded(1_000_003 * (KINDS.indexOf(kind) + 1) + 10_007 * groups);
  const truth = Array.from({ length: groups * ROWS_A_GROUP }, (_, row) => Math.floor(row / ROWS_A_GROUP));
  return times(count, () => ({
    columns: {
      ...(kind !== 'categorical' && numericColumns(random, groups)),
      ...(kind !== 'numeric' && categoricalColumns(random, groups)),
    },
    truth,
  }));
}
