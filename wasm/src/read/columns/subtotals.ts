/** Subtotals that go by their groups' names, such as a region above its towns. */
import type { Column } from '../../table/table.ts';

/** Totals are often of rounded figures. */
export const agrees = (stated: number, computed: number): boolean =>
  computed !== 0 && Math.abs(stated - computed) <= Math.abs(computed) * 0.002;

/** The row past the group that `head` sums in every column, going by `step`; undefined where it sums none. */
function endOfGroup(numbers: Column[], head: number, end: number, step: number): number | undefined {
  const sums = numbers.map(() => 0);
  for (let row = head + step; row !== end; row += step) {
    for (const [index, { values }] of numbers.entries()) sums[index] += values[row] || 0;
    if (numbers.every(({ values }, index) => sums[index] === values[head] || agrees(values[head], sums[index])))
      return row + step;
    if (!(sums[0] <= numbers[0].values[head] * 1.01)) return undefined;
  }
  return undefined;
}

/** So many sums do not come out by chance. */
const FEWEST_SUMS = 4;

/** The rows that sum the rows below them, or those above, where such groups fill the table from `from` to `to`. */
function groupHeads(numbers: Column[], from: number, to: number): number[] {
  for (const [start, end, step] of [
    [from, to, 1],
    [to - 1, from - 1, -1],
  ]) {
    const heads: number[] = [];
    let row: number | undefined = start;
    while (row !== undefined && row !== end) {
      heads.push(row);
      row = endOfGroup(numbers, row, end, step);
    }
    // Repeated rows are no sums, so the groups must mostly have several members.
    const isGrouped = heads.length >= 2 && to - from >= 3 * heads.length;
    if (row === end && isGrouped && heads.length * numbers.length >= FEWEST_SUMS) return heads;
  }
  return [];
}

/** The subtotals from `from` to `to`, with any grand total before or after them. */
export function findSubtotals(numbers: Column[], from: number, to: number): number[] {
  if (numbers.length === 0 || to - from < 6) return [];
  for (const grand of [from, to - 1]) {
    const heads = grand === from ? groupHeads(numbers, from + 1, to) : groupHeads(numbers, from, to - 1);
    const isSum = ({ values }: Column) =>
      agrees(
        values[grand],
        heads.reduce((sum, row) => sum + values[row], 0),
      );
    if (numbers.every(isSum)) return [grand, ...heads];
  }
  return groupHeads(numbers, from, to);
}
