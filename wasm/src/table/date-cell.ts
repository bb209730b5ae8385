/** One cell as a date or a time, in days since 1970. */
import { MS_A_DAY } from './cell-text.ts';
import type { DateOrder } from './table.ts';

/** The cell's value under each order, NaN where it is no date in that order. */
export interface DateCell extends Record<DateOrder, number> {
  /** A time of day or a duration, with no date. */
  clock: boolean;
}

/** English, German, French, Spanish, Italian, Portuguese, Dutch and Indonesian, without accents. */
const MONTHS = [
  'january januar janner janvier enero gennaio janeiro januari',
  'february februar fevrier febrero febbraio fevereiro februari',
  'march marz mrz mars marzo marco maart mrt maret',
  'april avril abril aprile',
  'may mai mayo maggio maio mei',
  'june juni juin junio giugno junho',
  'july juli juillet julio luglio julho',
  'august aout agosto augustus agustus agt',
  'september septembre septiembre settembre setembro',
  'october oktober octobre octubre ottobre outubro',
  'november novembre noviembre novembro',
  'december dezember decembre diciembre dicembre dezembro desember',
];

const MONTH_NUMBERS = new Map(
  MONTHS.flatMap((names, index) =>
    names
      .split(' ')
      .flatMap((name) => [name, name.slice(0, 3), name.slice(0, 4)].map((key) => [key, index + 1] as const)),
  ),
);

const monthNumber = (name: string): number =>
  MONTH_NUMBERS.get(name.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase()) ?? Number.NaN;

function daysOf(yearText: string, month: number, day: number): number {
  if (yearText.length !== 2 && yearText.length !== 4) return Number.NaN;
  // Two-digit years turn at 1969, as in POSIX.
  const year = Number(yearText) + (yearText.length === 4 ? 0 : Number(yearText) < 69 ? 2000 : 1900);
  if (!(year >= 1000 && month >= 1 && month <= 12 && day >= 1)) return Number.NaN;
  const time = Date.UTC(year, month - 1, day);
  return day <= 28 || time < Date.UTC(year, month, 1) ? time / MS_A_DAY : Number.NaN;
}

const TIME =
  /(?:^|[T_]|,? (?:at )?)(\d{1,3}):([0-5]\d)(?::([0-5]\d(?:[.,]\d+)?))? ?(?:([ap])\.?m\.?)? ?(?:Z|[A-Z]{3,4})? ?(?:([-+])(\d\d?):?(\d\d)?)?(?: \([\w ]+\))?$/i;

function timeOf([, hours, minutes, seconds = '0', half, sign, zoneHours = '0', zoneMinutes = '0']: string[]): number {
  const hour = half ? (Number(hours) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : Number(hours);
  const zone = (sign === '-' ? -1 : 1) * (Number(zoneHours) * 60 + Number(zoneMinutes));
  return ((hour * 60 + Number(minutes) - zone) * 60 + Number(seconds.replace(',', '.'))) / 86_400;
}

const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /i;
const LEAP_YEAR = '2000';

/** Spellings that leave no doubt about the order. */
const SPELLINGS: [RegExp, (parts: string[]) => number][] = [
  [/^(\d{4})(?:([-/.]) ?|[年년] ?)(\d\d?)(?:\2 ?|[月월] ?)(\d\d?)[日일.]?$/, ([, y, , m, d]) => daysOf(y, +m, +d)],
  [
    /^(\d\d?)(?:st|nd|rd|th|er|\.)?[-/ ]?(?:of |de )?(\p{L}+)\.?,?[-/ ]?(?:de |')?(\d{4}|\d\d)?$/u,
    ([, d, m, y = LEAP_YEAR]) => daysOf(y, monthNumber(m), +d),
  ],
  [
    /^(\p{L}+)\.?[-/ ](\d\d?)(?:st|nd|rd|th)?(?:, ?|[-/ ])(\d{4}|\d\d)$/u,
    ([, m, d, y]) => daysOf(y, monthNumber(m), +d),
  ],
  [/^(\p{L}+)\.? (\d\d?)(?:st|nd|rd|th)?$/u, ([, m, d]) => daysOf(LEAP_YEAR, monthNumber(m), +d)],
  [/^(\p{L}+)\.?,?[-/ ](?:de |')?(\d{4}|\d\d)$/u, ([, m, y]) => daysOf(y, monthNumber(m), 1)],
  [/^(\d{4})[-/ ](\p{L}+)(?:[-/ ](\d\d?))?$/u, ([, y, m, d = '1']) => daysOf(y, monthNumber(m), +d)],
  [/^((?:1[89]|20)\d\d)(?:[-/M](\d\d)|年(\d\d?)月)$/, ([, y, m, m2]) => daysOf(y, +(m ?? m2), 1)],
  [/^(\d\d?)[-/]((?:1[89]|20)\d\d)$/, ([, m, y]) => daysOf(y, +m, 1)],
  [/^(\d{4})[- ]?Q([1-4])$|^Q([1-4])[-/ ](\d{4})$/, ([, y, q, q2, y2]) => daysOf(y ?? y2, 3 * +(q ?? q2) - 2, 1)],
  [/^(\d{4})-?W([0-5]\d)$/, ([, y, week]) => daysOf(y, 1, 4) + 7 * (+week - 1)],
];

const THREE_NUMBERS = /^(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)$/;
const COMPACT = /^((?:19|20)\d\d)(\d\d)(\d\d)(?:T(\d\d)(\d\d)(\d\d)?Z?)?$/;
const LONGEST = 80;

const sure = (days: number, clock = false): DateCell | undefined =>
  Number.isNaN(days) ? undefined : { dmy: days, mdy: days, ymd: days, clock };

export function dateIn(typed: string): DateCell | undefined {
  if (typed.length > LONGEST || !/\d/.test(typed)) return undefined;
  let text = typed.trim().replace(/[^\S ]| \s+/g, ' ');
  // C and Java put the year after the time.
  text = text.replace(/^(\D+ \d\d?)( \d\d:\d\d.*)( \d{4})$/, '$1$3$2');
  // Some countries set a point in a time, and SAS sets a colon before it.
  if (/^[\d/-]{8,10},? \d\d?(?:\.[0-5]\d){1,2}$/.test(text)) text = text.replaceAll('.', ':');
  else if (/^\d\d?[a-z]{3}\d{2,4}:/i.test(text)) text = text.replace(':', ' ');
  const timeParts = text.includes(':') ? TIME.exec(text) : null;
  const time = timeParts ? timeOf(timeParts) : 0;
  if (timeParts?.index === 0) return sure(time, true);
  text = text.slice(0, timeParts?.index).replace(WEEKDAY, '');

  const [, first, , second, last] = THREE_NUMBERS.exec(text) ?? [];
  if (first) {
    const dmy = daysOf(last, +second, +first) + time;
    const mdy = daysOf(last, +first, +second) + time;
    const ymd = daysOf(first, +second, +last) + time;
    return [dmy, mdy, ymd].every(Number.isNaN) ? undefined : { dmy, mdy, ymd, clock: false };
  }
  for (const [spelling, days] of SPELLINGS) {
    const parts = spelling.exec(text);
    if (parts) return sure(days(parts) + time);
  }
  const [, year, month, day, hours = '0', minutes = '0', seconds = '0'] = COMPACT.exec(text) ?? [];
  return year ? sure(daysOf(year, +month, +day) + time + timeOf(['', hours, minutes, seconds])) : undefined;
}
