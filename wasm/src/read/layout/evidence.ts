/** Whether a row holds names or data, judged against the columns below it. */

import { numberIn } from '../../table/number-cell.ts';
import { isValue, kindOf } from '../cells/kind.ts';
import { namesRows } from '../columns/name-hints.ts';
import { type ColumnProfile, countKey } from './sample.ts';

export interface Evidence {
  /** Cells in columns of numbers or dates that are of their column's kind. */
  fitting: number;
  /** The columns of numbers or dates in which this row has something else: words, or a year over prices. */
  foreign: number[];
  /** In categorical columns, cells that occur again and cells that do not. */
  recurring: number;
  novel: number;
  /** Whether the numbers rise from left to right as names do, and whether by equal steps. */
  rising: boolean;
  evenSteps: boolean;
}

const numberOf = (cell: string): number => numberIn(cell)?.value ?? Number.NaN;
const isYear = (cell: string): boolean => /^\s*(?:1[89]|20)\d\d(?:\.0)?\s*$/.test(cell);

/** Years in order, over columns that hold no such numbers. */
function areYearNames(cells: string[], columns: number[], profiles: ColumnProfile[]): boolean {
  if (!columns.every((column) => isYear(cells[column]))) return false;
  const below = columns.flatMap((column) => profiles[column].examples).filter((cell) => numberIn(cell));
  const years = columns.map((column) => numberOf(cells[column]));
  const steps = years.slice(1).map((year, index) => year - years[index]);
  if (years.length >= 3 && steps.every((step) => step === steps[0] && step !== 0 && Math.abs(step) <= 10)) {
    return below.filter(isYear).length <= below.length / 2;
  }
  if (years.length >= 2 && Math.max(...years) - Math.min(...years) <= 30) return !below.some(isYear);
  return below.every((cell) => !(numberOf(cell) > 500 && numberOf(cell) < 8000));
}

export function weigh(cells: string[], profiles: ColumnProfile[]): Evidence {
  const evidence: Evidence = { fitting: 0, foreign: [], recurring: 0, novel: 0, rising: false, evenSteps: false };
  const numbered: number[] = [];
  for (const [column, { kind, counts, categorical }] of profiles.entries()) {
    const own = kindOf(cells[column]);
    if (own === 'missing') continue;
    if (categorical) evidence[(counts?.get(countKey(cells[column])) ?? 0) > 1 ? 'recurring' : 'novel']++;
    if (!isValue(kind)) continue;
    const isMistyped = own === 'text' && /^[\d\s.,<>~+]+$/.test(cells[column]);
    const isFlagged = own === 'quantity' && kind === 'number' && /\d[.,]\d/.test(cells[column]);
    if (own === 'number' && kind !== 'date') numbered.push(column);
    else if (own === kind || isMistyped || isFlagged) evidence.fitting++;
    else evidence.foreign.push(column);
  }
  if (numbered.length > 0 && areYearNames(cells, numbered, profiles)) {
    evidence.foreign.push(...numbered);
    return evidence;
  }
  const numbers = numbered.map((column) => numberOf(cells[column]));
  const steps = numbers.slice(1).map((number, index) => number - numbers[index]);
  evidence.fitting += numbers.length;
  evidence.rising = steps.length > 0 && steps.every((step) => step > 0);
  evidence.evenSteps = evidence.rising && steps.every((step) => Math.abs(step - steps[0]) < 1e-9);
  return evidence;
}

/** Names that are numbers: pandas' 0, 1, 2, or wavelengths, doses and weeks. */
function areNumberNames(cells: string[], { fitting, rising, evenSteps, novel }: Evidence, profiles: ColumnProfile[]) {
  const first = cells[0].trim();
  if (first === '') return evenSteps || (rising && profiles[0].kind === 'text');
  if (profiles[0].kind === 'text' && namesRows(first)) return true;
  if (!evenSteps) return rising && novel > 0 && fitting > 2;
  const isFractional = (profile: ColumnProfile) => profile.examples.some((cell) => numberOf(cell) % 1 > 0);
  const isPosition = cells.every((cell, index) => cell === String(index + Number(first))) && Number(first) <= 1;
  const overFractions = profiles.every((profile) => profile.kind !== 'number' || isFractional(profile));
  const rowBelow = profiles.map((profile) => profile.examples[0]);
  const belowIsAlike = weigh(rowBelow, profiles).evenSteps;
  return (
    !belowIsAlike &&
    (novel > 0 || fitting >= 6 || (isPosition && fitting >= (overFractions ? 3 : first === '0' ? 4 : 6)))
  );
}

export function judgeRow(cells: string[], profiles: ColumnProfile[]): 'names' | 'data' | 'unknown' {
  const evidence = weigh(cells, profiles);
  const { fitting, foreign, recurring, novel, rising } = evidence;
  if (foreign.length > 0 && (foreign.length >= fitting || rising || novel > recurring)) return 'names';
  if (fitting > 0) return areNumberNames(cells, evidence, profiles) ? 'names' : 'data';
  if (novel + recurring === 0) return 'unknown';
  return recurring > 2 * novel ? 'data' : 'names';
}
