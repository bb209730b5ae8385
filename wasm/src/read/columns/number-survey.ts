/** Whether a column is numbers. */

import { PARTS_OF_TWO_UNITS } from '../../table/compound-number.ts';
import {
  emptyNumberCell,
  largestMultiplier,
  Mark,
  numberIn,
  readNumber,
  readWholeMultiple,
} from '../../table/number-cell.ts';
import { startOf, textAt } from '../../table/packed-text.ts';
import { addTo } from '../tally.ts';
import { orderOfBands } from './bands.ts';
import {
  type Census,
  type Draft,
  firstTexts,
  isWorthTrying,
  type Setting,
  State,
  takeCensus,
  textsIn,
} from './draft.ts';
import { droppableSuffixes, type Spread, type Suffixes } from './suffixes.ts';

export interface NumberSurvey extends Census {
  /** By entry, with an unsure mark taken as the decimal mark; NaN where there is no number. */
  values: Float64Array;
  marks: Uint8Array;
  /** Rows by `Mark`. */
  markCounts: number[];
  /** Rows by currency or per cent sign. */
  signs: Map<string, number>;
  suffixes: Suffixes;
}

const NO_SUFFIXES: Suffixes = { unit: '', spellings: [], flags: [] };

const IP_ADDRESS = /^(?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(?:\.(?=\d)|$)){4}$/;

/** 128.143.153.134 could be a number, but a column of such cells hardly. */
function holdsAddresses(draft: Draft, { markCounts }: NumberSurvey): boolean {
  if (markCounts[Mark.comma] === 0) return false;
  const numbers = firstTexts(draft).filter((text) => /^\d/.test(text));
  return numbers.filter((text) => IP_ADDRESS.test(text)).length > numbers.length * 0.8;
}

/** Reads the cells whose suffix, if they have one, is among `suffixes`. The other suffixes are `refused`. */
function surveyWith(suffixes: Suffixes, draft: Draft, setting: Setting, factors?: Map<string, number>) {
  const { cells, counts } = draft;
  const { entries } = cells;
  const values = new Float64Array(counts.length).fill(Number.NaN);
  const marks = new Uint8Array(counts.length);
  const markCounts = [0, 0, 0, 0, 0];
  const signs = new Map<string, number>();
  const allowed = new Set([...suffixes.spellings, ...suffixes.flags]);
  const refused = new Map<string, Spread>();
  const cell = emptyNumberCell();
  // A spelling that the user calls missing may be a number, such as -999.
  const codes = new Set(setting.options.missing?.map((spelling) => numberIn(spelling)?.value));
  const isMissing = (text: string) =>
    codes.size > 0 && codes.has(numberIn(text)?.value ?? Number.NaN) ? 'always' : setting.isMissing(text);
  const multiplier = /\d[MBb]/.test(entries.text.slice(0, 2000)) ? largestMultiplier(firstTexts(draft)) : 0;
  const { states, readable, unreadable } = takeCensus(draft, { isMissing }, (entry) => {
    const isNumber =
      readNumber(entries.text, startOf(entries, entry), entries.ends[entry], cell) ||
      (multiplier > 0 && readWholeMultiple(textAt(entries, entry), multiplier, cell));
    if (!isNumber) return false;
    if (codes.size > 0 && codes.has(cell.value)) return false;
    if (cell.unit && !allowed.has(cell.unit)) {
      refused.set(cell.unit, widened(refused.get(cell.unit), cell.value, counts[entry]));
      return false;
    }
    if (cell.sign) addTo(signs, cell.sign, counts[entry]);
    values[entry] = cell.value * (factors?.get(cell.unit) ?? 1);
    marks[entry] = cell.mark;
    markCounts[cell.mark] += counts[entry];
    return true;
  });
  return { found: { states, readable, unreadable, values, marks, markCounts, signs, suffixes }, refused };
}

function widened(spread: Spread | undefined, value: number, count: number): Spread {
  const { rows = 0, low = value, high = value } = spread ?? {};
  return { rows: rows + count, low: Math.min(low, value), high: Math.max(high, value) };
}

/** With no more values than this, and none with a mark, numbers may be codes. */
const FEW_CODES = 6;

function survey(draft: Draft, setting: Setting): NumberSurvey {
  const { found, refused } = surveyWith(NO_SUFFIXES, draft, setting);
  if (refused.size === 0) return found;
  for (const [both, factors] of PARTS_OF_TWO_UNITS) {
    const suffixes = { unit: both.split(' ')[1], spellings: [both, ...factors.keys()], flags: [] };
    if (refused.has(both)) return surveyWith(suffixes, draft, setting, factors).found;
  }
  for (const [entry, value] of found.values.entries()) {
    if (!Number.isNaN(value)) refused.set('', widened(refused.get(''), value, draft.counts[entry]));
  }
  const isVaried = draft.counts.length > FEW_CODES || found.markCounts[Mark.none] < found.readable;
  return surveyWith(droppableSuffixes(refused, draft.name, isVaried), draft, setting).found;
}

const FEW_VALUES = 12;
const FEW_WORDS = 5;

const EXCUSE = /^(?:ex|exc|excused|abs|absent|inc|dn[fs]|dsq)\.?$/i;
const TIME = /^(?:sec(?:ond)?|min(?:ute)?|hr|hour|day|week|month|yr|year)s?$/i;

/** Words that are no categories: why a mark is missing, or a time in another unit. */
function standForNumbers(words: string[]): boolean {
  const longer = words.filter((word) => word.length > 1);
  return longer.length > 0 && longer.every((word) => EXCUSE.test(word) || TIME.test(numberIn(word)?.unit ?? ''));
}

/** Numbers with some mistyped or annotated cells, rather than categories of which some are numbers. */
function isMostlyNumbers(draft: Draft, found: NumberSurvey): boolean {
  const { readable, unreadable } = found;
  if (unreadable === 0 || readable === 0) return readable > 0;
  const numbers = textsIn(draft, found, State.value, FEW_VALUES + 1);
  const words = textsIn(draft, found, State.unreadable, FEW_WORDS + 1);
  const isVaried = numbers.size > FEW_VALUES;
  const share = unreadable / (readable + unreadable);
  if (share <= 0.25 && numbers.size >= 3 && words.size <= FEW_WORDS && standForNumbers([...words])) return true;
  if (!isVaried && words.size <= FEW_WORDS && orderOfBands([...numbers, ...words])) return false;
  if (share <= 0.1 || (unreadable === 1 && readable >= 2)) return true;
  if (isVaried) return words.size <= FEW_WORDS || share <= 0.2;
  const hasFractions = found.markCounts[Mark.none] < readable;
  return (
    share <= 0.5 &&
    words.size <= FEW_WORDS &&
    (hasFractions || (numbers.size > 2 * words.size && numbers.size > readable / 2))
  );
}

/** The column as numbers, if that is what it holds or `forced` says so. */
export function surveyNumbers(draft: Draft, setting: Setting, forced: boolean): NumberSurvey | undefined {
  if (!forced && !isWorthTrying(draft, setting, numberIn)) return undefined;
  const found = survey(draft, setting);
  return forced || (isMostlyNumbers(draft, found) && !holdsAddresses(draft, found)) ? found : undefined;
}
