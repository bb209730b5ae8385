/** Which columns are features, which name the rows, and which is the truth. */
import { cellText } from '../../table/cell-text.ts';
import { convertColumn, distinctValues } from '../../table/convert.ts';
import { numberIn } from '../../table/number-cell.ts';
import type { Column } from '../../table/table.ts';
import { isSpaces } from '../formats/tokens.ts';
import { rangeOf } from '../tally.ts';
import { textsByRow } from './collect.ts';
import type { Draft, Setting } from './draft.ts';
import {
  namesCounter,
  namesCounterOrMeasure,
  namesIdentifier,
  namesLongCode,
  namesMeasure,
  namesName,
  namesProse,
  namesRows,
  namesSubjects,
  truthRank,
} from './name-hints.ts';
import { isZeroPadded } from './numbers.ts';

/** Why a column is no feature, as a sentence about all such columns. */
const VERDICTS = {
  label: { role: 'id', sentence: 'Taken as labels, not features: §.' },
  prose: { role: 'ignored', sentence: 'Left out as free text: §.' },
  varied: { role: 'ignored', sentence: 'Left out, with too many different values to be categories: §.' },
  date: { role: 'ignored', sentence: 'Dates and times are left out, but can be used as numbers: §.' },
  empty: { role: 'ignored', sentence: 'Left out, with no values: §.' },
  margin: { role: 'ignored', sentence: 'Left out as notes in the margin, with few cells: §.' },
  outcome: { role: 'ignored', sentence: 'Left out, as the name suggests an outcome: §.' },
  earlier: { role: 'ignored', sentence: 'Left out as the results of an earlier clustering: §.' },
  truth: { role: 'truth', sentence: 'Taken as the truth, and kept out of the features: §.' },
} as const;

type Verdict = keyof typeof VERDICTS;

export interface Typed {
  draft: Draft;
  column: Column;
  /** The values that are not missing, totals left out. */
  present: Float64Array;
}

function isAllDistinct(values: Float64Array): boolean {
  if (values.every((value, index) => index === 0 || value > values[index - 1])) return true;
  if (new Set(values.subarray(0, 2000)).size < Math.min(2000, values.length)) return false;
  return values.toSorted().every((value, index, sorted) => value !== sorted[index - 1]);
}

/** With fewer rows, 1, 2, 3 under an unknown name may well be a measurement. */
const ROWS_TO_TRUST_A_COUNT = { likely: 8, unlikely: 20 };

function isRowNumber({ draft: { ownName }, present }: Typed, isFirst: boolean, hasHeader: boolean): boolean {
  if (isFirst && hasHeader && ownName === '') return isAllDistinct(present);
  const isUnnamed = /^(?:X|V1|\.\.\.1|_|)$/.test(ownName);
  const isMeasure = !isUnnamed && namesMeasure(ownName) && !(isFirst && /^rank$/i.test(ownName));
  if (present.length < ROWS_TO_TRUST_A_COUNT.likely || isMeasure) return false;
  const [low, high] = rangeOf(present);
  const isInOrder = present.every((value, index) => value === low + index);
  const isLikely = ownName === '' || (isFirst && isInOrder && low === 1);
  if (!isLikely && present.length < ROWS_TO_TRUST_A_COUNT.unlikely) return false;
  const isLongCode = isUnnamed && low >= 1e9 && high < 1e21 && String(low).length === String(high).length;
  const startsAsCount = low <= 1 || (low > 100 && !(low > 1500 && high < 2200) && (isFirst || low > 10_000));
  const countsRows = high - low === present.length - 1 && startsAsCount && (isFirst || isInOrder);
  return (isLongCode || countsRows) && isAllDistinct(present);
}

/** An "index" that counts rows comes first or leaves few gaps. One that was measured does neither. */
function isCounter({ draft: { ownName }, present }: Typed, isFirst: boolean): boolean {
  if (namesLongCode(ownName)) return present.every((value) => value >= 10_000);
  if (!namesCounter(ownName)) return false;
  const [low, high] = rangeOf(present);
  return !namesCounterOrMeasure(ownName) || (isFirst && !/^s[lr]?$/i.test(ownName)) || high - low < 2 * present.length;
}

function judgeNumbers(typed: Typed, isFirst: boolean, hasHeader: boolean): Verdict | undefined {
  const { draft, present } = typed;
  // Further right, small numbers under Patient are rather a rating.
  const isSubject = namesSubjects(draft.ownName) && (isFirst || present.some((value) => value > 100));
  const isNamed = namesIdentifier(draft.ownName) || isSubject || /^names?$/i.test(draft.ownName);
  const isWhole = (value: number) => Number.isInteger(value) && value >= 0;
  if (isNamed) return present.every(isWhole) ? 'label' : undefined;
  if (!isWhole(present[0]) || !isAllDistinct(present.subarray(0, 50)) || !present.every(isWhole)) return undefined;
  const isCoded = isCounter(typed, isFirst) || (isFirst && !namesMeasure(draft.ownName) && isZeroPadded(draft));
  return (isCoded && present.length > 1 && isAllDistinct(present)) || isRowNumber(typed, isFirst, hasHeader)
    ? 'label'
    : undefined;
}

const MOST_LEVELS = 100;

function judgeWords(
  { draft: { ownName }, column, present }: Typed,
  isFirst: boolean,
  hasHeader: boolean,
): Verdict | undefined {
  const examples =
    column.levels?.slice(0, 200) ??
    Array.from(column.values.subarray(0, 200), (_, row) => cellText(column, row)).filter(Boolean);
  const distinct = column.levels?.length ?? (new Set(examples).size / Math.max(1, examples.length)) * present.length;
  const variety = distinct / present.length;
  const isWordy = examples.filter((text) => text.split(' ', 6).length > 5).length > examples.length / 2;
  if (namesIdentifier(ownName) && (distinct > 2 || variety > 0.5 || /^id$/i.test(ownName))) return 'label';
  if (isFirst && hasHeader && ownName === '' && variety > 0.5) return 'label';
  if (column.type === 'ordinal') return undefined;
  if (namesName(ownName) && (variety > 0.3 || distinct > 20 || /^names?$/i.test(ownName))) return 'label';
  if (namesProse(ownName) ? variety > 0.3 || distinct > 20 || isWordy : isWordy && variety > 0.5 && distinct > 2)
    return 'prose';
  if (column.type === 'text') return variety > 0.9 || isFirst ? 'label' : 'varied';
  if (distinct <= 2) return undefined;
  if (variety === 1 && (isFirst || distinct >= 6 || namesRows(ownName))) return 'label';
  if ((variety >= 0.8 && distinct >= 8) || (variety > 0.6 && distinct >= 20)) return 'label';
  if (distinct > MOST_LEVELS) return isFirst || namesRows(ownName) ? 'label' : 'varied';
  return undefined;
}

/** A summary beside a table is short. */
const MOST_ROWS_BESIDE = 10;

function judge(typed: Typed, index: number, hasHeader: boolean, rows: number): Verdict | undefined {
  const { draft, column, present } = typed;
  if (present.length === 0) return 'empty';
  if (hasHeader && draft.ownName === '' && index > 0 && present.length * 2 < rows) return 'margin';
  if (draft.isPastGap && column.values.subarray(Math.min(rows >> 1, MOST_ROWS_BESIDE)).every(Number.isNaN))
    return 'margin';
  if (column.type === 'date') return 'date';
  return (column.type === 'numeric' ? judgeNumbers : judgeWords)(typed, index === 0, hasHeader);
}

/** Classes, rather than a measured outcome or a name for each row. */
function holdsClasses({ column, present }: Typed): boolean {
  if (column.type === 'text' || column.type === 'date' || present.length === 0) return false;
  const distinct = column.levels?.length ?? distinctValues(present.subarray(0, 20_000)).length;
  if (column.levels) return distinct < present.length || distinct <= 3;
  return (
    distinct <= Math.max(12, Math.min(1000, present.length / 3)) &&
    (distinct <= present.length / 2 || present.every(Number.isInteger))
  );
}

function withRole({ draft, column }: Typed, verdict: Verdict): Column {
  const { role } = VERDICTS[verdict];
  if (verdict === 'truth' && !column.levels) return { ...convertColumn(column, 'nominal'), role };
  if (
    verdict === 'prose' ||
    (verdict === 'label' && column.levels && column.levels.length * 2 > column.values.length)
  ) {
    return { ...convertColumn(column, 'text'), role };
  }
  // 0001 and a 20-digit number are shown as they were typed.
  const losesDigits =
    column.type === 'numeric' && (isZeroPadded(draft) || column.values.some((value) => value > 2 ** 53));
  if (verdict !== 'label' || !losesDigits) return { ...column, role };
  return { ...column, role, texts: textsByRow(draft.cells, (row) => Number.isNaN(column.values[row])) };
}

/** What an export adds beside each row's cluster. */
function isEarlierResult({ draft }: Typed, index: number, all: Typed[]): boolean {
  const isAfterCluster = () =>
    all.slice(Math.max(0, index - 3), index).some((other) => /^cluster$/i.test(other.draft.ownName));
  const hasSilhouette = () => all.some((other) => /^silhouette$/i.test(other.draft.ownName));
  return /^(?:cluster.name|distance|silhouette)$/i.test(draft.ownName) && isAfterCluster() && hasSilhouette();
}

/** Text lined up on the right splits "Store 1001" into a nameless column of one word, and a number. */
function endsLabel({ column, present }: Typed, before: Typed | undefined, { grid }: Setting): boolean {
  const [word, ...others] = before?.column.levels ?? [];
  if (!isSpaces(grid.delimiter) || before?.draft.ownName !== '' || !word || others.length > 0) return false;
  return (
    column.type === 'numeric' && !numberIn(`${word} 1`) && present.every(Number.isInteger) && isAllDistinct(present)
  );
}

export function assignRoles(all: Typed[], hasHeader: boolean, setting: Setting): Column[] {
  // A column by itself has no rows to number.
  if (
    all.length === 1 &&
    all[0].column.type === 'numeric' &&
    all[0].present.length > 0 &&
    !namesRows(all[0].draft.ownName)
  )
    return [all[0].column];
  const ranks = all.map(({ draft }) => truthRank(draft.ownName));
  const candidates = all.flatMap((typed, index) => (ranks[index] !== undefined && holdsClasses(typed) ? [index] : []));
  const truth = candidates.sort((a, b) => (ranks[a] ?? 0) - (ranks[b] ?? 0))[0];
  return all.map((typed, index) => {
    if (typed.draft.expected) return typed.column;
    const outcome = isEarlierResult(typed, index, all) ? 'earlier' : ranks[index] === undefined ? undefined : 'outcome';
    const label = hasHeader && endsLabel(typed, all[index - 1], setting) ? 'label' : undefined;
    const verdict = index === truth ? 'truth' : (label ?? judge(typed, index, hasHeader, setting.rows) ?? outcome);
    if (!verdict) return typed.column;
    setting.findings.addColumn('notice', VERDICTS[verdict].sentence, typed.column.name, ['role']);
    return withRole(typed, verdict);
  });
}
