/** Rows that sum up the others. */
import type { Column } from '../../table/table.ts';
import { isBlank } from '../cells/kind.ts';
import { cellAt } from './collect.ts';
import type { RawColumn } from './draft.ts';
import type { Span } from './stray-rows.ts';
import { agrees, findSubtotals } from './subtotals.ts';
import { type Candidate, isStatistic, LONGEST_SUMMARY, labelledRows } from './total-labels.ts';

const decimalsOf = (value: number): number => String(value).split('.')[1]?.length ?? 0;

/** Counts the columns by how `row`'s number stands to those of the rows from `from` to `to`. */
function compare(numbers: Column[], row: number, [from, to]: number[], skipped: Map<number, unknown>) {
  const result = { sums: 0, means: 0, exactMeans: 0, highest: 0, stated: 0, terms: 0 };
  for (const { values } of numbers) {
    if (Number.isNaN(values[row])) continue;
    let [sum, count, nonZero, largest] = [0, 0, 0, 0];
    for (let other = from; other < to; other++) {
      const value = values[other];
      if (other === row || Number.isNaN(value) || (skipped.size > 0 && skipped.has(other))) continue;
      sum += value;
      count++;
      if (value !== 0) nonZero++;
      if (value > largest) largest = value;
    }
    result.stated++;
    if (values[row] > largest) result.highest++;
    const offMean = Math.abs(values[row] - sum / count);
    const isNearMean = count >= 2 && offMean <= Math.abs(sum / count) * 0.02;
    if (isNearMean && offMean <= 0.51 / 10 ** Math.min(6, decimalsOf(values[row]))) result.exactMeans++;
    if (nonZero >= 2 && agrees(values[row], sum) && values[row] > largest) {
      result.sums++;
      result.terms = Math.max(result.terms, nonZero);
    } else if (isNearMean) result.means++;
  }
  return result;
}

const MOST_COMPARED = 24;

/** A row may lie at the centre by chance, but hardly with more decimals than the rest. */
function holdsMeans(numbers: Column[], row: number, span: Span, skipped: Map<number, unknown>): boolean {
  const { exactMeans, stated } = compare(numbers, row, span, skipped);
  const isFiner = ({ values }: Column) =>
    values.subarray(span[0], Math.min(row, 200)).every((value) => decimalsOf(value) < decimalsOf(values[row]));
  const hasFractions = numbers.filter(({ values }) => values[row] % 1).length >= 2;
  return span[1] - span[0] >= 6 && exactMeans === stated && (hasFractions || numbers.some(isFiner));
}

/** The world is more than any list of its countries. A kind of news or a fund of that name is not. */
function exceedsTheRest(numbers: Column[], row: number, [from, to]: Span): boolean {
  return numbers.some(({ values }) => {
    const others = values.subarray(from, to).filter((value, index) => from + index !== row && !Number.isNaN(value));
    const sum = others.reduce((a, b) => a + b, 0);
    return others.length >= 5 && sum > 0 && others.every((value) => value >= 0) && values[row] >= sum;
  });
}

/** Where a summary near the foot starts, told by its row of means. Rows that are not understood may lie within it. */
function startOfSummary(numbers: Column[], labelled: Map<number, Candidate>, [top, end]: Span): number {
  for (let row = Math.max(top + 3, end - LONGEST_SUMMARY); row < end; row++) {
    if (!labelled.get(row)?.namesMean) continue;
    const { exactMeans, stated } = compare(numbers, row, [top, row], labelled);
    if (exactMeans * 2 > stated && (exactMeans >= 2 || labelled.has(row + 1))) return row;
  }
  return end;
}

export interface Totals {
  /** In rising order. */
  rows: number[];
  /** Whether one of them is a total by its label alone, against its numbers. */
  isDoubtful: boolean;
}

/** The totals within `span`. `columns` are typed with those rows still in. */
export function findTotals(raws: RawColumn[], columns: Column[], span: Span): Totals {
  const [top, end] = span;
  const none = { rows: [], isDoubtful: false };
  if (end - top < 3) return none;
  const labelled = labelledRows(raws, columns, span);
  const numbers = columns.filter(({ type, role }) => type === 'numeric' && role === 'feature').slice(0, MOST_COMPARED);
  for (const [row, { wording }] of labelled)
    if (wording === 'world' && !exceedsTheRest(numbers, row, span)) labelled.delete(row);
  const inOrder = [...labelled].sort(([a], [b]) => a - b);
  let foot = end;
  while (labelled.has(foot - 1)) foot--;
  if (foot === top) return none;

  // Max or Sum alone may be somebody's name. Mean, SD and N together are a summary.
  const isSummary = inOrder.filter(([row, { isUnique }]) => row >= foot && isUnique).length >= 3;
  const summary = startOfSummary(numbers, labelled, span);
  // Highest may be a statistic, or a quintile that counts towards the mean.
  const surer = new Map(inOrder.filter(([, { wording }]) => wording !== 'short'));
  const skippings = surer.size < labelled.size ? [labelled, surer] : [labelled];
  const totals = new Set<number>();
  let isDoubtful = false;
  for (const [index, [row, { wording, isUnique, isOutOfPlace, mayBeName }]] of inOrder.entries()) {
    const addsUp = (range: number[], withMeans: boolean) =>
      skippings.some((skipped) => {
        const { sums, means, stated } = compare(numbers, row, range, skipped);
        return stated > 0 && (withMeans ? (sums + means) * 2 > stated : sums * 2 >= stated);
      });
    const above = [(inOrder[index - 1]?.[0] ?? top - 1) + 1, row];
    const below = [row + 1, inOrder[index + 1]?.[0] ?? end];
    const isAtFoot = row >= foot && isUnique;
    const isAtEdge = isAtFoot || (row === top && isUnique);
    const isTotal =
      wording === 'subtotal' ||
      (row >= summary && isUnique) ||
      wording === 'world' ||
      (wording === 'bloc' && isUnique && (isAtEdge || totals.has(row - 1))) ||
      (wording === 'sum' && (isAtEdge || (isUnique && isOutOfPlace))) ||
      (isAtFoot && (isOutOfPlace || totals.has(row - 1) || isSummary)) ||
      (isAtEdge && (wording === 'official mean' || addsUp(span, row > top))) ||
      (!isStatistic(wording) && (addsUp(above, false) || addsUp(below, false)));
    if (!isTotal) continue;
    totals.add(row);
    if (mayBeName && !isOutOfPlace && inOrder.length === 1) {
      const { sums, means, stated, highest } = compare(numbers, row, span, labelled);
      isDoubtful = stated > 0 && sums + means === 0 && highest * 2 < stated;
    }
  }

  // A total may go by any name, such as the country's under its provinces, or by none.
  const standsOut = (row: number) =>
    numbers.some(({ values }) =>
      values
        .subarray(0, Math.min(200, end))
        .every((value, other) => other < top || other === row || labelled.has(other) || !(value >= values[row])),
    );
  const lacksLabel = (row: number) =>
    raws.some(({ cells }, index) => columns[index].role === 'id' && isBlank(cellAt(cells, row)));
  const hasNames = columns.some(({ role, type }) => role === 'id' && type !== 'numeric');
  for (const row of [top, foot - 1].filter((each) => !labelled.has(each) && standsOut(each))) {
    const { sums, means, stated, terms } = compare(numbers, row, span, labelled);
    const isBeyondChance = lacksLabel(row) || terms >= (sums >= 3 ? 4 : sums === 2 ? 6 : hasNames ? 8 : 20);
    if (sums > 0 && isBeyondChance && (sums * 2 >= stated || sums + means === stated || sums >= 3)) totals.add(row);
  }
  if (lacksLabel(foot - 1) && holdsMeans(numbers, foot - 1, span, labelled)) totals.add(foot - 1);

  const [from, to] = [top + Number(totals.has(top)), foot - Number(totals.has(foot - 1))];
  for (const row of hasNames ? findSubtotals(numbers, from, to) : []) totals.add(row);
  return { rows: [...totals].sort((a, b) => a - b), isDoubtful };
}
