/** One cell as a number, however people write it. */
import { type Compound, fractionIn, PARTS_OF_TWO_UNITS, twoUnitsIn, withSignedBearing } from './compound-number.ts';

/** What a number says about its column's style. The last two, as in 1.234 and 1,234, could be either. */
export const Mark = { none: 0, point: 1, comma: 2, unsurePoint: 3, unsureComma: 4 } as const;
export type Mark = (typeof Mark)[keyof typeof Mark];

export interface NumberCell {
  /** An unsure mark is taken as the decimal mark here. */
  value: number;
  mark: Mark;
  /** A currency or per cent sign, or empty. */
  sign: string;
  /** A unit such as "kg", a flag or a footnote mark, or empty. */
  unit: string;
}

const [PLUS, COMMA, MINUS, POINT, ZERO] = [...'+,-.0'].map((character) => character.charCodeAt(0));
const POWERS = Array.from({ length: 16 }, (_, power) => Number(`1e${power}`));

/** Digits with at most a sign and one mark: nearly every cell, read without making a string. */
function readPlain(text: string, from: number, to: number, cell: NumberCell): boolean {
  const first = text.charCodeAt(from);
  const start = first === MINUS || first === PLUS ? from + 1 : from;
  let digits = 0;
  let markAt = -1;
  for (let at = start; at < to; at++) {
    const code = text.charCodeAt(at);
    if (code >= ZERO && code <= ZERO + 9) digits = digits * 10 + (code - ZERO);
    else if ((code === POINT || code === COMMA) && markAt < 0) markAt = at;
    else return false;
  }
  const count = to - start - (markAt < 0 ? 0 : 1);
  if (count <= 0) return false;
  const decimals = markAt < 0 ? 0 : to - markAt - 1;
  // Up to 15 digits both numbers are exact, so their quotient is rounded as `Number` rounds.
  const size = count <= 15 ? digits / POWERS[decimals] : Number(text.slice(start, to).replace(',', '.'));
  cell.value = first === MINUS ? 0 - size : size;
  cell.mark = Mark.none;
  if (decimals > 0) {
    const unsure = decimals === 3 && markAt > start && markAt - start <= 3 && text.charCodeAt(start) !== ZERO;
    if (text.charCodeAt(markAt) === POINT) cell.mark = unsure ? Mark.unsurePoint : Mark.point;
    else cell.mark = unsure ? Mark.unsureComma : Mark.comma;
  }
  return true;
}

const GROUPED = /^([1-9]\d{0,2}([,. '’_])\d{3}(?:\2\d{3})*|[1-9]\d?(,)(?:\d\d,)+\d{3})(?:([.,])(\d*))?$/;

/** Digits in groups of three, or in the Indian manner. */
function readGrouped(digits: string, cell: NumberCell): boolean {
  const [, whole, threes, indian, mark, decimals = ''] = GROUPED.exec(digits) ?? [];
  const separator = threes ?? indian;
  if (!whole || mark === separator) return false;
  cell.value = Number(`${whole.replaceAll(separator, '')}.${decimals}`);
  if (separator === ',' || (mark === '.' && separator !== '.')) cell.mark = Mark.point;
  else cell.mark = separator === '.' || mark === ',' ? Mark.comma : Mark.none;
  return true;
}

const CURRENCY_CODES =
  'USD|EUR|GBP|JPY|CNY|RMB|CHF|CAD|AUD|NZD|INR|IDR|MYR|SGD|HKD|KRW|BRL|MXN|ZAR|SEK|NOK|DKK|PLN|CZK|HUF|RUB|TRY|AED';
// Ł is what £ becomes when a file with no other accent is taken for Central European.
const CURRENCY = new RegExp(
  `^(?:[A-Z]{0,3}\\p{Sc}|\\p{Sc}[A-Z]{2}|${CURRENCY_CODES}|(?:R[ps]|RM|[kK]r|Fr|Ft|lei|TL|руб)\\.?|zł|Kč|Ł|元|円|원)$`,
  'u',
);
export const PER_CENT = /^[%‰％]$/;
const UNIT = /^[\p{L}°][\p{L}°/²³.]{0,11}$/u;
/** Units that may touch their number. Any other letter that does makes a code, as in 3B. */
const TIGHT_UNIT =
  /^(?:[kmcµμn]?[mg]|[mcd]?[lL]|lbs?|oz|ft|in|mi|m?s|sec|mins?|h|hrs?|yrs?|°[CF]?|[KMGT]B|[kMG]?Hz|kWh?|mph|km\/h|[ck]?m[²³]|cc|hp|px|[x×]|"|;+)$/;
const FOOTNOTES = /(?<=[\d%])\s?(?:(?:\[(?:\d{1,3}|[a-z]|note \d+)\])+|\([a-z]{1,2}\))$/i;
/** Statistics Canada sets these flags tight. After a bare digit or two they would make a code. */
const TIGHT_FLAG = /^[Epr]$/;
const MULTIPLIERS = new Map(Object.entries({ k: 1e3, K: 1e3, M: 1e6, B: 1e9, bn: 1e9 }));
const PARTS = /^(\D*?)([.,]?\d(?:[\d.,'’_]| (?=\d))*)(?:\s?(?:[eE]|[x×]\s?10\^)([-+]?\d+)|[dD]([-+]\d\d))?(\D*)$/;
const INFINITY = /^([-+]?)(?:inf|infinity|infinite|∞|1\.#inf)$/i;
const LONGEST = 64;

function tidy(text: string): string {
  const bare = text.trim().replace(/^="(.*)"$|^'(.*?)'?$/, '$1$2');
  if (!/[^ -~]/.test(bare)) return bare;
  return bare
    .replace(/[\p{Cf}]/gu, '')
    .replace(/\s/g, ' ')
    .replace(/[−–—‒‐‑﹣]/g, '-')
    .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) & 15))
    .replace('٫', '.')
    .trim();
}

/** Takes in what surrounds the digits: a sign or accountants' brackets, a currency, a unit, a footnote's star. */
function readAffixes(before: string, after: string, cell: NumberCell): boolean {
  const bracketed = before.includes('(') && after.includes(')');
  const trailingMinus = /^\s*-(?:$|\s*\p{Sc})|\p{Sc}\s*-$/u.test(after);
  const prefix = (bracketed ? before.replace('(', '') : before).replace(/[-+±]/, '').trim();
  let suffix = (bracketed ? after.replace(')', '') : after).replace(trailingMinus ? '-' : /[*†‡]+$/, '').trim();

  if (prefix && !CURRENCY.test(prefix) && !PER_CENT.test(prefix)) return false;
  cell.sign = prefix;
  const multiplier = MULTIPLIERS.get(after);
  if (multiplier && (multiplier === 1e3 || prefix || cell.mark !== Mark.none)) {
    cell.value = Number((cell.value * multiplier).toPrecision(15));
    if (cell.mark === Mark.unsurePoint) cell.mark = Mark.point;
    suffix = '';
  }
  if (CURRENCY.test(suffix) || PER_CENT.test(suffix)) cell.sign = suffix;
  else if (TIGHT_UNIT.test(suffix) || (after.startsWith(' ') && UNIT.test(suffix))) cell.unit = suffix;
  else if (TIGHT_FLAG.test(suffix) && (cell.mark !== Mark.none || cell.value >= 100)) cell.unit = suffix;
  else if (suffix) return false;
  if (bracketed || trailingMinus || before.includes('-')) cell.value = 0 - cell.value;
  return true;
}

/** A whole price ends in ",-" in Germany, ".-" in Switzerland and "/-" in India. */
const WHOLE_PRICE = /(?<=\d)[,./]-{1,2}(?=\s*(?:\p{Sc}|[A-Z]{3}|Fr\.?)?$)/u;

function readCompound(found: Compound | undefined, cell: NumberCell): boolean {
  if (found) Object.assign(cell, found, { mark: Mark.none });
  return found !== undefined;
}

function readDressed(typed: string, cell: NumberCell): boolean {
  if (!/[\p{Nd}\p{Sc}∞¼-¾⅐-⅞]|inf/iu.test(typed)) return false;
  let text = tidy(typed).replace(WHOLE_PRICE, '');
  // Few cells have these letters, and the rest are spared the patterns.
  if (/['’′fhm]/.test(text)) {
    text = text.replace(/(?<=\d ?[ck]?m)\^?[23]$/, (power) => (power.endsWith('2') ? '²' : '³'));
    if (readCompound(twoUnitsIn(text), cell)) return true;
  }
  if (/[/°¼-¾⅐-⅞]/.test(text)) {
    if (readCompound(fractionIn(text), cell)) return true;
    text = withSignedBearing(text);
  }
  const footnote = FOOTNOTES.exec(text);
  cell.unit = footnote?.[0].trim() ?? '';
  const [, before, digits, power, fortranPower, after] = PARTS.exec(text.slice(0, footnote?.index)) ?? [];
  if (digits === undefined) {
    const infinity = INFINITY.exec(text);
    cell.mark = Mark.none;
    cell.value = infinity ? Number(`${infinity[1]}Infinity`) : 0;
    // The accounting format shows zero as a currency sign and a dash.
    return infinity !== null || /^(?:\p{Sc}\s*-|-\s*\p{Sc})$/u.test(text);
  }
  if (!readPlain(digits, 0, digits.length, cell) && !readGrouped(digits, cell)) return false;
  const exponent = power ?? fortranPower;
  if (exponent !== undefined) {
    cell.value = Number(`${digits.replace(',', '.')}e${exponent}`);
    if (cell.mark === Mark.unsurePoint) cell.mark = Mark.point;
    if (cell.mark === Mark.unsureComma) cell.mark = Mark.comma;
  }
  return !Number.isNaN(cell.value) && ((before === '' && after === '') || readAffixes(before, after, cell));
}

/** $1,234,567 and 12.5%, as spreadsheets format whole columns, by a shorter way than `readDressed`. */
function readFormatted(text: string, from: number, to: number, cell: NumberCell): boolean {
  const sign = text[from] === '$' ? '$' : text[to - 1] === '%' ? '%' : '';
  const start = sign === '$' ? from + 1 : from;
  const end = sign === '%' ? to - 1 : to;
  if (to - from > LONGEST || !(text[start] >= '0' && text[start] <= '9')) return false;
  if (!(sign && readPlain(text, start, end, cell)) && !readGrouped(text.slice(start, end), cell)) return false;
  cell.sign = sign;
  return true;
}

/** The most that cells such as 1.2M are multiplied by, or 0. */
export const largestMultiplier = (texts: string[]): number =>
  Math.max(0, ...texts.map((text) => MULTIPLIERS.get(/^\d+[.,]\d+(M|B|bn)$/.exec(text)?.[1] ?? '') ?? 0));

/** 4M may be a room and 512B bytes, so the letter may stand for no more than the column's `largest` multiplier. */
export function readWholeMultiple(text: string, largest: number, cell: NumberCell): boolean {
  const [, digits, letters] = /^\s*(\d+)(M|B|bn)\s*$/.exec(text) ?? [];
  const multiplier = MULTIPLIERS.get(letters) ?? Infinity;
  return multiplier <= largest && readCompound({ value: Number(digits) * multiplier, unit: '' }, cell);
}

export const emptyNumberCell = (): NumberCell => ({ value: 0.5, mark: Mark.none, sign: '', unit: '' });

/** Reads part of `text` into `cell`, which the caller reuses. False where it is no number. */
export function readNumber(text: string, from: number, to: number, cell: NumberCell): boolean {
  cell.sign = '';
  cell.unit = '';
  if (from === to) return false;
  if (readPlain(text, from, to, cell) || readFormatted(text, from, to, cell)) return true;
  const typed = text.slice(from, to).trim();
  return typed.length <= LONGEST && (readPlain(typed, 0, typed.length, cell) || readDressed(typed, cell));
}

export function numberIn(text: string): NumberCell | undefined {
  const cell = emptyNumberCell();
  return readNumber(text, 0, text.length, cell) ? cell : undefined;
}

/** Each text's number, counted as a column of them would be; undefined where it has none. */
export function numbersOfColumn(texts: readonly string[]): (number | undefined)[] {
  const cells = texts.map(numberIn);
  const factors = cells.map((cell) => cell && PARTS_OF_TWO_UNITS.get(cell.unit)).find(Boolean);
  return cells.map((cell) => cell && cell.value * (factors?.get(cell.unit) ?? 1));
}

/** The value of a cell whose unsure mark turned out to separate thousands. */
export const asThousands = (value: number): number => Number((value * 1000).toPrecision(15));
