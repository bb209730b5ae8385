/** How each of a workbook's styles shows a number, and the number as text. */
import { clockText, dateText, EXCEL_EPOCH, MS_A_DAY } from '../../../table/cell-text.ts';
import { type Listener, withoutEntities } from './xml.ts';

export type Shown = 'number' | 'per cent' | 'date' | 'duration';

/** ECMA-376 part 1, 18.8.30. The ranges past 22, but for 45 to 47, are Chinese, Japanese, Korean and Thai. */
const DATE_IDS = [
  [14, 22],
  [27, 36],
  [45, 47],
  [50, 58],
  [71, 81],
];
const DURATION_IDS = [46, 79];
const PER_CENT_IDS = [9, 10, 67, 68];

function shownById(id: number): Shown {
  if (DURATION_IDS.includes(id)) return 'duration';
  if (DATE_IDS.some(([first, last]) => id >= first && id <= last)) return 'date';
  return PER_CENT_IDS.includes(id) ? 'per cent' : 'number';
}

/** Quoted and escaped text, padding, colours, conditions and locales. `[h]` is elapsed time, and stays. */
const LITERALS = /"[^"]*"|[\\_*].|\[(?![hms]+\])[^[\]]*\]|general/gi;

function shownByCode(code: string): Shown {
  const signs = code.replace(LITERALS, '').replace(/(?<=s\]?)[.,]0+/gi, '');
  if (signs.includes('%')) return 'per cent';
  if (/\[[hms]+\]/i.test(signs)) return 'duration';
  return signs.split(';').some((section) => /[dmyhse]|aaa/i.test(section) && !/[0#?]/.test(section))
    ? 'date'
    : 'number';
}

/** Fills `styles` from the styles part. Conditional formats and named styles use the same tags in other lists. */
export function stylesListener(styles: Shown[]): Listener {
  const own = new Map<number, Shown>();
  let list = '';
  return {
    open(tag, attributes) {
      if (tag === 'numFmts' || tag === 'cellXfs') list = tag;
      const id = Number(attributes().numFmtId);
      if (list === 'numFmts' && tag === 'numFmt') own.set(id, shownByCode(withoutEntities(attributes().formatCode)));
      if (list === 'cellXfs' && tag === 'xf') styles.push(own.get(id) ?? shownById(id));
    },
    close(tag) {
      if (tag === list) list = '';
    },
  };
}

/** Day 0 of each of Excel's date systems, in days since 1970. */
export const EPOCHS = { 1900: EXCEL_EPOCH, 1904: -24_107 };

/** A time with no date falls on day 0 or 1. */
export const serialText = (serial: number, epoch: number): string =>
  serial >= 0 && serial < 2 ? clockText(serial) : dateText(serial + epoch);

/** Strict workbooks write dates out. One with no zone must not take this computer's. */
export function isoText(iso: string): string {
  const dated = /^\d\d:/.test(iso) ? `1899-12-30T${iso}` : iso;
  const days = Date.parse(/T[\d:.]+$/.test(dated) ? `${dated}Z` : dated) / MS_A_DAY;
  return Number.isNaN(days) ? iso : serialText(days - EPOCHS[1900], EPOCHS[1900]);
}

/** As the sheet shows it, so that a CSV of the sheet gives the same. */
export const perCentText = (share: number): string => `${Number((share * 100).toPrecision(15))}%`;
