/** Numbers that are written in two parts. */

export interface Compound {
  value: number;
  unit: string;
}

/** Feet with inches, hours with minutes and minutes with seconds, each counted in the smaller unit. */
const TWO_UNITS: [RegExp, string, number][] = [
  [/^(\d) ?(?:['’′]|ft\.?) ?(\d\d?(?:\.\d+)?) ?(?:["”″]|''|in\.?)?$/, 'ft in', 12],
  [/^(\d+) ?(?:h|hrs?|hours?) ?([0-5]?\d) ?(?:m|mins?|minutes?)$/, 'h min', 60],
  [/^(\d+) ?(?:m|mins?|minutes?) ?([0-5]?\d) ?(?:s|secs?|seconds?)$/, 'min s', 60],
];

/** In a column with such cells, what one of the units alone comes to. */
export const PARTS_OF_TWO_UNITS = new Map<string, Map<string, number>>([
  ['ft in', new Map(Object.entries({ "'": 12, ft: 12, in: 1, '"': 1 }))],
  [
    'h min',
    new Map(Object.entries({ h: 60, hr: 60, hrs: 60, hour: 60, hours: 60, m: 1, min: 1, mins: 1, minutes: 1 })),
  ],
  ['min s', new Map(Object.entries({ m: 60, min: 60, mins: 60, minutes: 60, s: 1, sec: 1, secs: 1, seconds: 1 }))],
]);

export function twoUnitsIn(text: string): Compound | undefined {
  if (/^\d+['’′]$/.test(text)) return { value: Number.parseInt(text, 10), unit: "'" };
  for (const [spelling, unit, factor] of TWO_UNITS) {
    const [, large, small] = spelling.exec(text) ?? [];
    if (large !== undefined && Number(small) < factor) return { value: Number(large) * factor + Number(small), unit };
  }
  return undefined;
}

/** 5½ and 1 1/2. A bare 1/2 may be a date or a mark. */
export function fractionIn(text: string): Compound | undefined {
  const [, whole, above, below] = /^(\d+ |\d*(?=\d⁄))(\d)[/⁄]([2-8]|16)$/.exec(text.normalize('NFKC')) ?? [];
  const part = Number(above) / Number(below);
  return part < 1 ? { value: Number(whole) + part, unit: '' } : undefined;
}

/** 33.9°S is −33.9°. Whole degrees are more often a wind's direction. */
export const withSignedBearing = (text: string): string =>
  text.replace(/^(\d+[.,]\d+) ?° ?([NESW])$/, (_, degrees, side) => `${/[SW]/.test(side) ? '-' : ''}${degrees}°`);
