/** Numbers that surveys and instruments write for "no value". */
import { numberIn } from '../../table/number-cell.ts';
import { notMissingControl } from '../read-controls.ts';
import type { Draft, Setting } from './draft.ts';

/** Nobody measures these in a column that is otherwise nowhere near them. */
const CERTAIN = [-999, -9999, -99_999, -999.9, -999.99];
const POSSIBLE = [-9, -99, -99.9, -99.99, 99, 999, 999.9, 9999, 9999.9, 99_999, 999_999];
/** Surveys keep the codes just below 99 for "refused" and "don't know". */
const CODES_BELOW = 3;

/** On a short scale that starts at 1, even -1, 9 or 98 is out of place. */
function codeOffScale([low, nextLow, nextHigh, high]: number[], values: Float64Array): number | undefined {
  const isAbove = low === 1 && nextLow === 2 && ((nextHigh <= 5 && high === 9) || (nextHigh <= 10 && high === 98));
  const code = low === -1 && nextLow === 1 && high <= 10 ? low : isAbove ? high : undefined;
  return code && nextLow < nextHigh && values.every((value) => !(value % 1)) ? code : undefined;
}

/** Makes the certain ones missing, in `values` by entry, and asks about the possible ones. */
export function handleSentinels(
  { name, counts, expected }: Draft,
  values: Float64Array,
  { findings, options }: Setting,
): void {
  let [low, nextLow, high, nextHigh, rows] = [Infinity, Infinity, -Infinity, -Infinity, 0];
  for (let entry = 0; entry < values.length; entry++) {
    const value = values[entry];
    if (counts[entry] === 0 || Number.isNaN(value)) continue;
    rows += counts[entry];
    if (value < low) [low, nextLow] = [value, low];
    else if (value > low && value < nextLow) nextLow = value;
    if (value > high) [high, nextHigh] = [value, high];
    else if (value < high && value > nextHigh) nextHigh = value;
  }
  const isKept = (value: number) => options.notMissing?.some((spelling) => numberIn(spelling)?.value === value);
  if (CERTAIN.includes(low) && nextLow > low / 10 && (low < high || expected) && !isKept(low)) {
    for (let entry = 0; entry < values.length; entry++) if (values[entry] === low) values[entry] = Number.NaN;
    findings.addColumn(
      'notice',
      `${low} is read as a code for a missing cell in §.`,
      name,
      notMissingControl([String(low)]),
    );
    return;
  }
  const isCode = (value: number) => value >= high - CODES_BELOW && Number.isInteger(value);
  const hasSiblings = POSSIBLE.includes(high) && isCode(nextHigh);
  const highCodes = hasSiblings ? [...new Set(values.filter(isCode))].sort((a, b) => a - b) : [high];
  if (hasSiblings)
    nextHigh = values.reduce((most, value) => (value > most && !isCode(value) ? value : most), -Infinity);
  const code =
    [low < 0 && nextLow >= 0 && low, nextHigh * 5 < high && nextHigh >= low && low >= 0 && high].find((value) =>
      POSSIBLE.includes(value || 0),
    ) ?? codeOffScale([low, nextLow, nextHigh, high], values);
  if (code && rows >= 10 && nextLow < high && !isKept(code)) {
    const spellings = (code === high ? highCodes : [code]).map(String);
    const control = { kind: 'spellings' as const, option: 'missing' as const, spellings };
    findings.addColumn(
      'question',
      `Is ${spellings.join(' or ')} a code for a missing cell? It is read as a number, far from the others, in §.`,
      name,
      control,
    );
  }
}
