/** Rows as people type them: 3, 7, 10-12. */

/** From 1, with both ends included. */
export type RowRange = [first: number, last: number];

export function parseRowRanges(text: string): RowRange[] | undefined {
  const ranges = text.split(',').map((part): RowRange => {
    const [, first, last = first] = /^\s*(\d+)(?:\s*[-–]\s*(\d+))?\s*$/.exec(part) ?? [];
    return [Number(first), Number(last)];
  });
  return ranges.every(([first, last]) => first <= last) ? ranges : undefined;
}

/** Rows from 0. A range that runs past the table gives only its end, which `editTable` then refuses by name. */
export function rowsInRanges(ranges: RowRange[], rows: number): number[] {
  return ranges.flatMap(([first, last]) =>
    last > rows ? [last - 1] : Array.from({ length: last - first + 1 }, (_, index) => first + index - 1),
  );
}
