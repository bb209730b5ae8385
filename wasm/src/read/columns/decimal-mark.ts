/** Whether the mark in 1,234 or 1.234 is a decimal mark or separates thousands. */
import type { DecimalMark } from '../../table/table.ts';
import { Mark } from '../cells/number.ts';
import { decimalControl } from '../read-controls.ts';
import type { Draft, Setting } from './draft.ts';
import type { NumberSurvey } from './number-survey.ts';

/** The decimal mark that a column's own cells prove. */
export function provenMark({ markCounts }: NumberSurvey): DecimalMark | undefined {
  if (markCounts[Mark.point] + markCounts[Mark.comma] === 0) return undefined;
  return markCounts[Mark.comma] > markCounts[Mark.point] ? ',' : '.';
}

/** Beside 950, 1.234 is probably a thousand and more; beside 12345, it cannot be. */
function hintOfWholeNumbers({ values, marks }: NumberSurvey): 'thousands' | 'decimals' | undefined {
  const wholes = values.filter((value, entry) => marks[entry] === Mark.none && !Number.isNaN(value)).map(Math.abs);
  if (wholes.some((value) => value >= 10_000)) return 'decimals';
  const largest = values.reduce(
    (most, value, entry) => (marks[entry] === Mark.none ? most : Math.max(most, Math.abs(value))),
    0,
  );
  return wholes.some((value) => value >= 100 && value < 1000 && value > 2 * largest) ? 'thousands' : undefined;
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
  const hint = hintOfWholeNumbers(found);
  const hinted = hint && (hint === 'decimals' ? written : other(written));
  const borrowed = proven ?? (neighbours.size === 1 ? [...neighbours][0] : undefined);
  const usual = grid.delimiter === ';' && written === ',' ? ',' : '.';
  const mark = options.decimal ?? borrowed ?? hinted ?? usual;

  const isEverydayPoint = written === '.' && mark === '.' && hinted !== ',';
  if (
    isEverydayPoint &&
    !options.decimal &&
    !isMixed &&
    (borrowed || (grid.delimiter === ',' && neighbours.size === 0))
  )
    return mark;
  const isBorneOut = borrowed !== undefined && !isMixed && (hinted ?? mark) === mark;
  const example = `1${written}234`;
  const reading = mark === written ? 'a little over one' : 'over a thousand';
  const sentence =
    isBorneOut || options.decimal
      ? `Numbers such as ${example} are read as ${reading} in §.`
      : `A number such as ${example} is ambiguous: is the "${written}" a decimal mark, or does it separate thousands? It is read as ${reading} in §.`;
  findings.addColumn(isBorneOut || options.decimal ? 'plain' : 'question', sentence, draft.name, decimalControl(mark));
  return mark;
}
