/** Whether the mark in 1,234 or 1.234 is a decimal mark or separates thousands. */

import { asThousands, Mark } from '../../table/number-cell.ts';
import type { DecimalMark } from '../../table/table.ts';
import { decimalControl } from '../read-controls.ts';
import type { Draft, Setting } from './draft.ts';
import type { NumberSurvey } from './number-survey.ts';

/** The decimal mark that a column's own cells prove. */
export function provenMark({ markCounts }: NumberSurvey): DecimalMark | undefined {
  if (markCounts[Mark.point] + markCounts[Mark.comma] === 0) return undefined;
  return markCounts[Mark.comma] > markCounts[Mark.point] ? ',' : '.';
}

/** Beside 950, 1.234 is probably a thousand and more. Beside 12345 it is only if it is one of a few typed that way. */
function hintOfWholeNumbers({
  values,
  marks,
  markCounts,
  readable,
}: NumberSurvey): 'thousands' | 'decimals' | undefined {
  const wholes = values.filter((value, entry) => marks[entry] === Mark.none && !Number.isNaN(value)).map(Math.abs);
  const largest = values.reduce(
    (most, value, entry) => (marks[entry] === Mark.none ? most : Math.max(most, Math.abs(value))),
    0,
  );
  const large = wholes.filter((value) => value >= 1000);
  if (markCounts[Mark.none] * 2 > readable && large.length * 2 > wholes.length && largest < 1000) {
    if (wholes.every((value) => value === 0 || value > 2 * largest)) return 'thousands';
  }
  if (large.some((value) => value >= 10_000)) return 'decimals';
  return wholes.some((value) => value >= 100 && value < 1000 && value > 2 * largest) ? 'thousands' : undefined;
}

const isRupiah = (signs: Map<string, number>): boolean => signs.has('Rp') || signs.has('Rp.');

/** A price seldom has three decimals, and never a needless last 0. Nor have rupiah any. */
function hintOfMoney({ values, marks, signs }: NumberSurvey): 'thousands' | undefined {
  const endsInZero = (value: number, entry: number) => marks[entry] === Mark.none || asThousands(value) % 10 === 0;
  return isRupiah(signs) || values.every(endsInZero) ? 'thousands' : undefined;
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
  const isMoney = [...found.signs.keys()].some((sign) => !/[%‰％]/.test(sign));
  const hint = hintOfWholeNumbers(found) ?? (isMoney ? hintOfMoney(found) : undefined);
  const hinted = hint && (hint === 'decimals' ? written : other(written));
  const borrowed = proven ?? (neighbours.size === 1 ? [...neighbours][0] : undefined);
  const usual = grid.delimiter === ';' && written === ',' ? ',' : '.';
  // A cell typed unlike the rest of its own column need not be like its neighbours either.
  const isOddOneOut =
    hint === 'thousands' && !proven && (isRupiah(found.signs) || markCounts[Mark.none] * 2 > found.readable);
  const mark = options.decimal ?? (isOddOneOut ? hinted : borrowed) ?? hinted ?? usual;

  const isEverydayPoint = written === '.' && mark === '.' && hinted !== ',';
  if (
    isEverydayPoint &&
    !options.decimal &&
    !isMixed &&
    (borrowed || (grid.delimiter === ',' && neighbours.size === 0 && !isMoney))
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
