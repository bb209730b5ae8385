/** Levels that carry their own order in numbers: 18-24, 65+, "Under 18", 2nd, "5 - Very good", "twice a week". */

const NUMBER = /(?<![\d)])-?\d+(?:[,. ]\d{3})*(?:[.,]\d\d?)?(?:k|m\b)?/g;
const BELOW =
  /^(?:<|≤|under|below|less than|fewer than|up to|younger than)|(?:or|and) (?:less|fewer|under|below|younger)/;
const ABOVE =
  /^(?:>|≥|over|above|more than|older than|at least)|\d\D*\+|\d ?more|(?:or|and) (?:more|over|above|older|up)/;
const RANGE = /\d(?:\D{0,3}| ?(?:min|minute|hr|hour)s? )(?:[-–—~]|\bto\b)\D{0,12}\d|^[[(]\D?[-\d.]+, ?[\d.]+[\])]$/;
/** As R and pandas cut a column. */
const INTERVAL = /^[[(](-?[\d.]+(?:e[-+]\d+)?|-inf), ?(-?[\d.]+(?:e[-+]\d+)?|inf)[\])]$/;
const NTH = /^\d+(?:st|nd|rd|th)\b/;

const DAYS = new Map(
  Object.entries({ hour: 1 / 24, day: 1, week: 7, fortnight: 14, month: 30, quarter: 91, year: 365 }),
);
const SHORT_TIMES = new Map(Object.entries({ minute: 1 / 1440, min: 1 / 1440, hr: 1 / 24 }));
const PERIOD = new RegExp(`(?<![a-z])(${[...DAYS.keys(), ...SHORT_TIMES.keys()].join('|')})s?\\b`);

interface Quantity {
  number: number;
  /** The length in days of the first unit of time that follows it. */
  period?: number;
}

/** An m is metres or minutes, so only `hasMillions` makes it a million. */
function quantitiesIn(level: string, hasMillions: boolean): Quantity[] {
  return Array.from(level.replace(/(?<=\d\D{0,3})-/g, '–').matchAll(NUMBER), ({ 0: text, index }) => {
    const number = Number(text.replace(/[,. ](?=\d{3})|[km]/g, '').replace(',', '.'));
    const [, unit = ''] = PERIOD.exec(level.slice(index)) ?? PERIOD.exec(level) ?? [];
    return {
      number: number * (text.endsWith('k') ? 1e3 : text.endsWith('m') && hasMillions ? 1e6 : 1),
      period: DAYS.get(unit) ?? SHORT_TIMES.get(unit),
    };
  });
}

interface Band {
  from: number;
  to: number;
  kind: 'number' | 'band' | 'labelled';
}

function bandOf(typed: string, quantities: Quantity[], hasSeveralPeriods: boolean): Band | undefined {
  const level = typed.toLowerCase().trim();
  if (/^(?:none|no|zero|never)$/.test(level)) return { from: 0, to: 0, kind: 'number' };
  if (/^more$/.test(level)) return { from: Infinity, to: Infinity, kind: 'band' };
  const [, from, to] = INTERVAL.exec(level) ?? [];
  if (from)
    return { from: Number(from.replace('inf', 'Infinity')), to: Number(to.replace('inf', 'Infinity')), kind: 'band' };
  const numbers = quantities.map(({ number, period = 365 }) =>
    hasSeveralPeriods ? Number((number * period).toPrecision(12)) : number,
  );
  const [first, last = first] = numbers;
  if (first === undefined || numbers.length > 2) return undefined;
  if (numbers.length === 2)
    return first < last && (RANGE.test(level) || BELOW.test(level) || ABOVE.test(level))
      ? { from: first, to: last, kind: 'band' }
      : undefined;
  if (BELOW.test(level)) return { from: -Infinity, to: first, kind: 'band' };
  if (ABOVE.test(level)) return { from: first, to: Infinity, kind: 'band' };
  const { period = 0 } = quantities[0];
  if (NTH.test(level) || period >= 1 / 24 || (period > 0 && hasSeveralPeriods))
    return { from: first, to: first, kind: 'band' };
  if (/^[-+]?\d+$/.test(level)) return { from: first, to: first, kind: 'number' };
  return /^[-+]?\d+(?: ?[-–=:.(]| ) ?\p{L}|\p{L}[ !(]+[-+]?\d+\)?$/u.test(level)
    ? { from: first, to: first, kind: 'labelled' }
    : undefined;
}

const LONGEST = 60;

/** The levels from lowest to highest, where they are bands that do not overlap or a scale with labelled points. */
export function orderOfBands(levels: string[]): string[] | undefined {
  const hasMillions = [/\d[kK]\b/, /\dM\b/].every((multiplier) => levels.some((level) => multiplier.test(level)));
  const quantities = levels.map((level) => quantitiesIn(level.slice(0, LONGEST).toLowerCase().trim(), hasMillions));
  // One unit holds for all the levels, though only some may name it. Among several, a bare number is years.
  const hasSeveralPeriods = new Set(quantities.flat().flatMap(({ period }) => period ?? [])).size > 1;
  const bands = levels.flatMap((level, index) => {
    const band = level.length <= LONGEST && bandOf(level, quantities[index], hasSeveralPeriods);
    return band ? [{ ...band, level }] : [];
  });
  if (bands.length < levels.length) return undefined;
  bands.sort((a, b) => a.from - b.from || a.to - b.to);
  if (
    bands.some(
      (band, index) =>
        index > 0 &&
        (band.from < bands[index - 1].to || (band.from === bands[index - 1].from && band.to === bands[index - 1].to)),
    )
  )
    return undefined;
  // "1 = North", "2 = South" are codes. A scale labels its ends and leaves some points as bare numbers.
  const isAnchored =
    bands.some(({ kind }) => kind === 'number') && bands[0].kind === 'labelled' && bands.at(-1)?.kind === 'labelled';
  const isBanded =
    bands.some(({ kind }) => kind === 'band') && bands.filter(({ kind }) => kind === 'labelled').length <= 1;
  return isAnchored || isBanded ? bands.map(({ level }) => level) : undefined;
}

const COUNTS = new Map(
  Object.entries({
    once: 1,
    one: 1,
    twice: 2,
    two: 2,
    other: 2,
    couple: 2,
    three: 3,
    few: 3,
    several: 4,
    four: 4,
    five: 5,
    six: 6,
    many: 6,
  }),
);
const ADVERBS = new Map(
  Object.entries({
    hourly: 1 / 24,
    daily: 1,
    everyday: 1,
    weekly: 7,
    fortnightly: 14,
    monthly: 30,
    quarterly: 91,
    yearly: 365,
    annually: 365,
  }),
);
const VAGUE = new Map(Object.entries({ never: 0, rarely: 1e-4, seldom: 1e-4, 'less often': 2e-4, 'most days': 0.7 }));

/** Times a day, for "every three months" or "2-3 times a week". */
export function frequencyOf(level: string): number | undefined {
  const text = level.toLowerCase().trim();
  const words = text.split(/[^a-z\d]+/);
  const period = words.map((word) => ADVERBS.get(word) ?? DAYS.get(word.replace(/s$/, ''))).findLast(Boolean);
  if (VAGUE.has(text) || !period) return VAGUE.get(text);
  // "2 hours a day" is a length of time.
  if (/\d ?(?:min|minute|hr|hour)s? (?:a|per|each|every) /.test(text)) return undefined;
  if (!/\b(?:once|twice|times?|every|per|an?)\b|ly\b|everyday/.test(text)) return undefined;
  const count = words.map((word) => COUNTS.get(word) ?? Number(word)).find(Boolean) ?? 1;
  const nudge = /more than|or more/.test(text) ? 1.1 : /less than|or less|almost|nearly/.test(text) ? 0.9 : 1;
  return (nudge * (/^(?:once )?every/.test(text) ? 1 / count : count)) / period;
}
