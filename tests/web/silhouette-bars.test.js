import { expect, test } from 'vitest';
import { layOut, rowsBetween } from '../../web/src/views/silhouette/bars.ts';

test('rows are drawn by cluster, the best first, without those left out', () => {
  const layout = layOut(Int32Array.of(1, 0, -1, 0, 0), [3, 1], Float64Array.of(0, -1, Number.NaN, 1, 0.5));
  expect(layout.bars.map(({ rows }) => [...rows])).toEqual([[3], [4], [1], [0]]);
  expect([...rowsBetween(layout, layout.bars[3].top, layout.bars[1].top)]).toEqual([4, 1, 0]);
  expect(rowsBetween(layout, -9, -1)).toHaveLength(0);
});

test('a million rows make a few hundred bars that hold each row once, and a tiny cluster shows', () => {
  const labels = Int32Array.from({ length: 1_000_000 }, (_, row) => (row === 999_999 ? 1 : 0));
  const byRow = Float64Array.from(labels, (_, row) => Math.sin(row));
  const layout = layOut(labels, [999_999, 1], byRow);
  expect(layout.bars.length).toBeLessThan(500);
  const last = layout.bars.at(-1);
  expect([...last.rows]).toEqual([999_999]);
  expect(last.bottom - last.top).toBeGreaterThan(10);
  const rows = rowsBetween(layout, 0, layout.height).toSorted();
  expect(rows.length === 1_000_000 && rows.every((row, index) => row === index)).toBe(true);
});
