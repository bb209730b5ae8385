/** Whether the mark in 1,234 or 1.234 is a decimal mark or separates thousands. */

import { asThousands, Mark, PER_CENT } from '../../table/number-cell.ts';
import type { DecimalMark } from '../../table/table.ts';
import { decimalControl } from '../read-controls.ts';
import { rangeOf } from '../tally.ts';
import { type Draft, firstTexts, type Setting } from './draft.ts';
import type { NumberSurvey } from './number-survey.ts';

/** The decimal mark that a column's own cells prove. */
export function provenMark({ markCounts }: NumberSurvey): DecimalMark | undefined {
  if (markCounts[Mark.point] + markCounts[Mark.comma] === 0) return undefined;
  return markCounts[Mark.comma] > markCounts[Mark.point] ? ',' : '.';
}

/** A survey writes the choices 1 and 3 as "1,3". They rise, which a decimal's two digits need not. */
export function mayListChoices(draft: Draft, { markCounts }: NumberSurvey, { grid }: Setting): boolean {
  if (grid.delimiter !== ',' || markCounts[Mark.comma] < 3 || markCounts[Mark.point] > 0) return false;
  const lists = firstTexts(draft).filter((text) => text.includes(','));
  const isRising = (list: string) => /^[1-9],\d$/.test(list) && list[0] < list[2];
  return lists.every(isRising) && new Set(lists).size >= 3 && new Set(lists.map((list) => list[2])).size > 1;
}

const wholeNumbers = ({ values, marks }: NumberSurvey): Float64Array =>
  values.filter((value, entry) => marks[entry] === Mark.none && !Number.isNaN(value)).map(Math.abs);

const markedNumbers = ({ values, marks }: NumberSurvey): Float64Array =>
  values.filter((_, entry) => marks[entry] !== Mark.none).map(Math.abs);

/** Beside 950, 1.234 is probably a thousand and more; beside 12345, it cannot be. */
function hintOfWholeNumbers(found: NumberSurvey): 'thousands' | 'decimals' | undefined {
  const wholes = wholeNumbers(found);
  if (wholes.some((value) => value >= 10_000)) return 'decimals';
  const [, largest] = rangeOf(markedNumbers(found));
  return wholes.some((value) => value >= 100 && value < 1000 && value > 2 * largest) ? 'thousands' : undefined;
}

/** A few people type 45.000 where the rest type 45000. As thousands, those cells lie among the others. */
function isTypedByAFew(found: NumberSurvey): boolean {
  if (found.markCounts[Mark.none] < 0.7 * found.readable) return false;
  const [low, high] = rangeOf(wholeNumbers(found).filter((value) => value > 0));
  return markedNumbers(found).every((value) => value < low / 10 && value * 1000 >= low / 2 && value * 1000 <= high * 2);
}

const isRupiah = ({ signs }: NumberSurvey): boolean => signs.has('Rp') || signs.has('Rp.');

/** A price seldom has three decimals, nor then a needless last 0, nor a decimal point in a file of semicolons. */
function isMoneyInThousands(found: NumberSurvey, delimiter: string | undefined): boolean {
  if (![...found.signs.keys()].some((sign) => !PER_CENT.test(sign))) return false;
  return delimiter === ';' || markedNumbers(found).every((value) => asThousands(value) % 10 === 0);
}

const other = (mark: DecimalMark): DecimalMark => (mark === '.' ? ',' : '.');

/** Settles cells such as 1,234: by the column's other cells, by what the user said, by the neighbours, or by asking. */
export function settleMark(
  draft: Draft,
  found: NumberSurvey,
  neighbours: Set<DecimalMark>,
  setting: Setting,
): DecimalMark | undefined {
  const { grid, options, findings } = setting;
  const { markCounts } = found;
  const proven = provenMark(found);
  const isMixed = markCounts[Mark.point] > 0 && markCounts[Mark.comma] > 0;
  if (isMixed)
    findings.addColumn('notice', 'Decimal points and decimal commas are both read as such in §.', draft.name);
  if (markCounts[Mark.unsurePoint] + markCounts[Mark.unsureComma] === 0 || (proven && !isMixed)) return proven;

  const written = markCounts[Mark.unsureComma] > markCounts[Mark.unsurePoint] ? ',' : '.';
  if (written === '.' && grid.pointIsDecimal) return '.';
  if (draft.expected?.decimal && !options.decimal) return draft.expected.decimal;
  // These need not be like their neighbours.
  const standsApart = !proven && (isTypedByAFew(found) || (written === '.' && isRupiah(found)));
  const isThousands = standsApart || (written === '.' && isMoneyInThousands(found, grid.delimiter));
  const hint = isThousands ? 'thousands' : hintOfWholeNumbers(found);
  const hinted = hint && (hint === 'decimals' ? written : other(written));
  const isEnglishMoney = written === ',' && grid.delimiter === ',' && (found.signs.has('$') || found.signs.has('£'));
  const borrowed = proven ?? (neighbours.size === 1 ? [...neighbours][0] : isEnglishMoney ? '.' : undefined);
  const usual = grid.delimiter === ';' && written === ',' ? ',' : '.';
  const mark = options.decimal ?? (standsApart ? hinted : borrowed) ?? hinted ?? usual;

  const isEverydayPoint = written === '.' && mark === '.' && hinted !== ',';
  if (
    isEverydayPoint &&
    !options.decimal &&
    !isMixed &&
    (borrowed || (grid.delimiter === ',' && neighbours.size === 0))
  )
    return mark;
  const isBorneOut = borrowed === mark && !isMixed && (hinted ?? mark) === mark;
  const example = `1${written}234`;
  const reading = mark === written ? 'a little over one' : 'over a thousand';
  const sentence =
    isBorneOut || options.decimal
      ? `Numbers such as ${example} are read as ${reading} in §.`
      : `A number such as ${example} is ambiguous: is the "${written}" a decimal mark, or does it separate thousands? It is read as ${reading} in §.`;
  findings.addColumn(isBorneOut || options.decimal ? 'plain' : 'question', sentence, draft.name, decimalControl(mark));
  return mark;
}
